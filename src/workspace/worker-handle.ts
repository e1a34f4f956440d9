import { wrap, type Remote } from 'comlink';

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Remote<Api>;
  /** How to fail each call that has not been answered. */
  readonly pending: Set<(reason: unknown) => void>;
}

/** A worker that starts at the first call, and again at the first call after it has stopped. */
export class WorkerHandle<Api> {
  #running: Running<Api> | undefined;
  readonly #create: () => Worker;

  constructor(create: () => Worker) {
    this.#create = create;
  }

  /** Rejects if the worker fails or is stopped. Aborting stops it, and with it every other call. */
  async call<Result>(
    work: (api: Remote<Api>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const { api, pending } = (this.#running ??= this.#start());
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const abort = () => this.stop(signal?.reason);
    pending.add(reject);
    signal?.addEventListener('abort', abort);
    try {
      work(api).then(resolve, reject);
      return await promise;
    } finally {
      pending.delete(reject);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** A call after which the worker ends, and so frees all that the work took. */
  callOnce<Result>(
    work: (api: Remote<Api>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    return this.call(work, signal).finally(() => this.stop());
  }

  /** Ends the worker, which frees its memory, and fails the calls that wait for it. */
  stop(reason: unknown = new Error('The background work was stopped.')): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    running?.pending.forEach((fail) => fail(reason));
  }

  #start(): Running<Api> {
    const worker = this.#create();
    worker.addEventListener('error', (event) => {
      // A script that fails to load gives a bare event, with no message.
      this.stop(new Error(event.message || 'A part of the app could not be loaded.'));
    });
    return { worker, api: wrap<Api>(worker), pending: new Set() };
  }
}
