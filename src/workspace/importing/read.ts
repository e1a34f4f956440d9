import { proxy } from 'comlink';
import type { Picked } from '../../core/importing/sources';
import type { ImportApi } from '../../workers/import.worker';
import type { TaskControls } from '../progress.svelte';
import { WorkerHandle } from '../worker-handle';

export type ImportInput = readonly Picked[] | FileSystemDirectoryHandle;

/** Reads an import in a worker of its own. */
export function readInWorker(
  input: ImportInput,
  encodings: ReadonlyMap<number, string>,
  { signal, report }: TaskControls,
) {
  const worker = new WorkerHandle<ImportApi>(
    () =>
      new Worker(new URL('../../workers/import.worker.ts', import.meta.url), { type: 'module' }),
  );
  return worker.callOnce(async (api) => api.read(input, encodings, proxy(report)), signal);
}
