import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createId } from '../../core/skill/skill';
import { diskFailure } from './failure';

/**
 * Afterwards the path holds all of the bytes, or else what it held before. A link at the path is
 * replaced, not followed. Without a mode, the file gets the usual one for a new file.
 */
export function writeAtomically(path: string, bytes: Uint8Array, mode?: number): void {
  const temporary = join(dirname(path), `.${createId()}.tmp`);
  let isStarted = false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    isStarted = true;
    writeFileSync(temporary, bytes, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) chmodSync(temporary, mode);
    // Run as root, as in a container, the command must not take the user's file from them.
    const replaced = process.getuid?.() === 0 && lstatSync(path, { throwIfNoEntry: false });
    if (replaced) chownSync(temporary, replaced.uid, replaced.gid);
    renameSync(temporary, path);
  } catch (error) {
    if (isStarted) rmSync(temporary, { force: true });
    throw diskFailure(path, 'written', error);
  }
}
