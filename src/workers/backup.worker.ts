import { expose } from 'comlink';
import { writeZip } from '../core/packaging/write-zip';
import type { ZipEntry } from '../core/packaging/zip-entry';

const entries: ZipEntry[] = [];

/** Writes one zip. The entries come in parts, as copying them all at once would block the page. */
const api = {
  add(part: readonly ZipEntry[]): void {
    entries.push(...part);
  },

  async zip(onProgress: (fraction: number) => void): Promise<Blob> {
    let reported = 0;
    const bytes = await writeZip(entries, (fraction) => {
      if (fraction - reported >= 0.01) onProgress((reported = fraction));
    });
    return new Blob([bytes], { type: 'application/zip' });
  },
};

export type BackupApi = typeof api;
expose(api);
