import { Budget } from '../../core/importing/budget';
import { clutterOf, isClutter } from '../../core/importing/clutter';
import type { Picked, PickedFolder } from '../../core/importing/sources';
import { groupBy } from '../../core/shared/collections';

/** The files of a file input. Those of a folder input carry their paths. */
export function fromFiles(files: readonly File[]): Picked[] {
  const byFolder = groupBy(files, (file) => file.webkitRelativePath.split('/', 1).join());
  return [...byFolder].flatMap(([name, group]): Picked[] => {
    if (name === '') return group.map((blob) => ({ name: blob.name, blob }));
    const entries = new Map(
      group.map((blob) => {
        const clutter = clutterOf(blob.webkitRelativePath);
        const entry = clutter ? { path: clutter } : { path: blob.webkitRelativePath, blob };
        return [entry.path, entry];
      }),
    );
    return [{ name, entries: [...entries.values()] }];
  });
}

/** What was dropped, with each folder listed to its end. */
export async function fromDrop(
  items: readonly (File | FileSystemEntry)[],
  signal: AbortSignal,
): Promise<Picked[]> {
  const picked: Picked[] = [];
  for (const item of items) {
    if (item instanceof File) picked.push({ name: item.name, blob: item });
    else picked.push(await listFolder(item, signal));
  }
  return picked;
}

async function listFolder(root: FileSystemEntry, signal: AbortSignal): Promise<PickedFolder> {
  const budget = new Budget(root.name);
  const entries: PickedFolder['entries'][number][] = [];
  const walk = async (entry: FileSystemEntry, path: string): Promise<void> => {
    signal.throwIfAborted();
    budget.addEntries();
    entries.push({ path, blob: isFile(entry) ? await fileOf(entry) : undefined });
    if (!isFolder(entry) || isClutter(entry.name)) return;
    const reader = entry.createReader();
    // A reader gives a hundred entries at a time.
    for (let batch; (batch = await nextBatch(reader)).length > 0;) {
      await Promise.all(batch.map((child) => walk(child, `${path}/${child.name}`)));
    }
  };
  await walk(root, root.name);
  return { name: root.name, entries };
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

function nextBatch(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  return new Promise((resolve, reject) => reader.readEntries(resolve, reject));
}
