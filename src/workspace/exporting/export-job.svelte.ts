import { proxy, type Remote } from 'comlink';
import type { ExportOptions, ExportTargetId } from '../../core/packaging/options';
import type { PlanOutline } from '../../core/packaging/outline';
import { totalBytes } from '../../core/shared/bytes';
import { indexById } from '../../core/shared/collections';
import { messageOf } from '../../core/shared/format';
import { changesBetween } from '../../core/skill/changes';
import type { Skill } from '../../core/skill/skill';
import type { ExportApi } from '../../workers/export.worker';
import { batchesForCopying } from '../batches';
import { WorkerHandle } from '../worker-handle';

export interface ExportRequest {
  readonly skills: readonly Skill[];
  readonly target: ExportTargetId;
  readonly options: ExportOptions;
}

/** The worker outlives a job by this long, so that the next one redoes only what has changed. */
const IDLE_MS = 10 * 60_000;

const worker = new WorkerHandle<ExportApi>(
  () => new Worker(new URL('../../workers/export.worker.ts', import.meta.url), { type: 'module' }),
);
/** What each worker holds, by its proxy. A new worker holds nothing. */
const sent = new WeakMap<object, Map<string, Skill>>();
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** The plan and the zips for one request. End it before starting another. */
export class ExportJob {
  plan = $state.raw<PlanOutline>();
  /** From 0 to 1, while work is under way that is long enough to report. */
  progress = $state<number>();
  /** Why the job cannot go on. */
  failure = $state<string>();
  #hasEnded = false;
  readonly #zips = new Map<string, Promise<Blob | undefined>>();

  constructor(request: ExportRequest) {
    clearTimeout(idleTimer);
    void this.#start(request);
  }

  /** A ready package's zip, or nothing if the job has failed or ended meanwhile. */
  zip(fileName: string): Promise<Blob | undefined> {
    if (this.#isOver()) return Promise.resolve(undefined);
    const zip = this.#zips.get(fileName) ?? this.#call((api) => api.zip(fileName, this.#report()));
    this.#zips.set(fileName, zip);
    return zip;
  }

  cancel(): void {
    this.failure = 'Cancelled.';
    worker.stop(new Error(this.failure));
  }

  end(): void {
    this.#hasEnded = true;
    idleTimer = setTimeout(() => worker.stop(), IDLE_MS);
  }

  async #start({ skills, target, options }: ExportRequest): Promise<void> {
    this.plan = await this.#call(async (api) => {
      await this.#send(api, skills);
      const ids = skills.map(({ id }) => id);
      return this.#hasEnded ? undefined : api.plan(ids, target, options, this.#report());
    });
    // Zipped while the user reads the plan, so that Download has nothing left to do.
    const first = this.plan?.packages.find(({ isReady }) => isReady);
    if (first) await this.zip(first.fileName);
  }

  /** Copying to a worker blocks the page, so only changes go, and a few skills at a time. */
  async #send(api: Remote<ExportApi>, skills: readonly Skill[]): Promise<void> {
    const known = sent.get(api) ?? new Map<string, Skill>();
    sent.set(api, known);
    const unsent = skills.filter((skill) => known.get(skill.id) !== skill);
    const sizeOf = ({ files }: Skill) => totalBytes(files);
    for (const batch of batchesForCopying(unsent, sizeOf)) {
      if (this.#hasEnded) return;
      const before = indexById(batch.flatMap(({ id }) => known.get(id) ?? []));
      for (const skill of batch) known.set(skill.id, skill);
      await api.update(changesBetween(before, indexById(batch)));
    }
  }

  #report() {
    return proxy((fraction: number) => {
      this.progress = fraction;
    });
  }

  async #call<Result>(work: (api: Remote<ExportApi>) => Promise<Result>) {
    const result = await worker.call(work).catch((error: unknown) => {
      this.failure ??= `The export failed. ${messageOf(error)}`;
      return undefined;
    });
    this.progress = undefined;
    return this.#isOver() ? undefined : result;
  }

  #isOver(): boolean {
    return this.#hasEnded || this.failure !== undefined;
  }
}
