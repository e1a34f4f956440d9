import { messageOf } from '../../core/shared/format';
import { asName } from '../../core/shared/prose';
import type { SkillFile } from '../../core/skill/skill';
import type { TaskControls } from '../progress.svelte';
import { Folder, hashOf } from './folder';
import { storeLink, type Link } from './link';
import type { Change } from './plan-save';

export interface Consent {
  readonly overwrite: boolean;
  readonly remove: boolean;
}

export interface Saved {
  readonly written: readonly Change[];
  readonly removed: readonly Change[];
  /** Left as they are on disk, because they changed there. */
  readonly skipped: readonly Change[];
}

/** Carries out a plan. However it ends, what was done is recorded and the next save does the rest. */
export async function applySave(
  link: Link,
  files: ReadonlyMap<string, SkillFile>,
  changes: readonly Change[],
  consent: Consent,
  { signal, report }: TaskControls,
): Promise<Saved> {
  const folder = new Folder(link.root);
  const hashes = new Map(link.hashes);
  const saved = { written: [] as Change[], removed: [] as Change[], skipped: [] as Change[] };
  const byLowerCase = new Map([...files].map((entry) => [entry[0].toLowerCase(), entry]));

  async function apply(change: Change) {
    const { path, file, kind, onDisk } = change;
    if (kind === 'write' || kind === 'conflict' || (kind === 'delete' && consent.remove)) {
      // The disk may have changed again while the user was deciding.
      const isRefused = kind === 'conflict' && !consent.overwrite;
      if (isRefused || (await folder.hashAt(path)) !== onDisk) {
        saved.skipped.push(change);
        return;
      }
      await (file ? folder.write(path, file.bytes) : remove(path));
      (file ? saved.written : saved.removed).push(change);
    }
    if (file) hashes.set(path, await hashOf(file.bytes));
    else hashes.delete(path);
  }

  async function remove(path: string) {
    await folder.remove(path);
    // On a disk that ignores case, `skill.md` was also the file that is now `SKILL.md`.
    const [twinPath, twin] = byLowerCase.get(path.toLowerCase()) ?? [];
    if (twinPath && twin && !(await folder.hashAt(twinPath))) {
      await folder.write(twinPath, twin.bytes);
    }
  }

  // Deleting last means that a move that fails half-way has lost nothing.
  const ordered = changes.toSorted((a, b) => Number(!a.file) - Number(!b.file));
  try {
    for (const [index, change] of ordered.entries()) {
      signal.throwIfAborted();
      await apply(change).catch((error: unknown) => {
        throw new Error(`${asName(change.path)} could not be saved. ${messageOf(error)}`);
      });
      report((index + 1) / ordered.length);
    }
  } finally {
    await storeLink({ ...link, hashes });
  }
  return saved;
}
