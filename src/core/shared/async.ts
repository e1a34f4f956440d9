/** Is told how far some work has come, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Runs jobs one at a time, in order. One that fails does not hold up the next. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(job);
    this.#last = done.catch(() => undefined);
    return done;
  }
}
