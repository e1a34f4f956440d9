import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes `{ path: content }` into a folder. Content may be `{ content, mode }` or `{ link }`. */
export function writeFiles(folder, files) {
  for (const [name, file] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof file.link === 'string') symlinkSync(file.link, path);
    else writeFileSync(path, file.content ?? file);
    if (file.mode !== undefined) chmodSync(path, file.mode);
  }
  return folder;
}
