import { proxy } from 'comlink';
import type { ZipEntry } from '../../core/packaging/zip-entry';
import { backupEntries } from '../../core/stored/backup';
import type { BackupApi } from '../../workers/backup.worker';
import { batchesForCopying } from '../batches';
import { library } from '../library.svelte';
import { settings } from '../settings.svelte';
import { WorkerHandle } from '../worker-handle';
import { workspaceLoaded } from './open.svelte';

export interface Progress {
  readonly signal: AbortSignal;
  readonly onProgress: (fraction: number) => void;
}

/** The whole workspace as it is in this tab, whether or not it could be stored. */
export async function workspaceEntries(): Promise<ZipEntry[]> {
  await workspaceLoaded();
  const skills = [...library.skills.values()].map((skill) => ({ skill }));
  return backupEntries({
    skills: [...skills, ...library.trash.values()],
    settings: settings.current,
  });
}

export async function zipInWorker(
  entries: readonly ZipEntry[],
  { signal, onProgress }: Progress,
): Promise<Blob> {
  const worker = new WorkerHandle<BackupApi>(
    () =>
      new Worker(new URL('../../workers/backup.worker.ts', import.meta.url), { type: 'module' }),
  );
  return worker
    .call(async (api) => {
      for (const part of batchesForCopying(entries, ({ bytes }) => bytes.length))
        await api.add(part);
      return api.zip(proxy(onProgress));
    }, signal)
    .finally(() => worker.stop());
}
