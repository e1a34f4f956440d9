import type { Entry } from '@zip.js/zip.js';
import { BlobReader, ERR_SPLIT_ZIP_FILE, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../../shared/format';
import { asName } from '../../shared/prose';
import { textOf } from '../../skill/text';
import type { Budget } from '../budget';
import { ImportError } from '../tree';
import { decodeNames, EncodingNeeded, type LegacyName } from './names';

/** What an archive's directory says about one entry. None of it is to be trusted. */
export interface Listed {
  readonly name: string;
  readonly kind: 'file' | 'link' | 'folder';
  readonly mode: number | undefined;
  readonly offset: number;
  readonly isDeflated: boolean;
  readonly packedSize: number;
  readonly size: number;
  readonly crc: number | undefined;
}

const STORED = 0;
const DEFLATED = 8;
const PERMISSIONS = 0o777;
const OTHER_METHODS = new Map([
  [9, 'Deflate64'],
  [12, 'bzip2'],
  [14, 'LZMA'],
  [93, 'Zstandard'],
  [95, 'XZ'],
]);

/** Lists an archive without unpacking anything, and stops as soon as it passes a limit. */
export async function listArchive(
  archive: Blob,
  name: string,
  budget: Budget,
  encoding: string | undefined,
): Promise<Listed[]> {
  const named: Listed[] = [];
  const legacy: (LegacyName & { listed: Listed })[] = [];
  for await (const entry of entriesOf(archive, name, budget)) {
    budget.addBytes(entry.filename, entry.uncompressedSize);
    const listed = listedOf(entry, name);
    const unicode = unicodeNameOf(entry);
    if (unicode !== undefined) named.push({ ...listed, name: unicode });
    else legacy.push({ listed, bytes: entry.rawFilename, asCp437: entry.filename });
  }
  if (legacy.length === 0) return named;

  const names = encoding === undefined ? undefined : decodeNames(legacy, encoding);
  if (!names) throw new EncodingNeeded(name, legacy);
  return [
    ...named,
    ...legacy.map(({ listed }, index) => ({ ...listed, name: names[index] ?? '' })),
  ];
}

/** The flag for UTF-8 settles nothing: Finder leaves it off, and some tools set it wrongly. */
function unicodeNameOf({
  rawFilename,
  filename,
  extraFieldUnicodePath,
}: Entry): string | undefined {
  return extraFieldUnicodePath?.valid ? filename : textOf({ bytes: rawFilename })?.raw;
}

async function* entriesOf(archive: Blob, name: string, budget: Budget): AsyncGenerator<Entry> {
  // Names are checked by the caller, whose messages say what is wrong with them.
  const reader = new ZipReader(new BlobReader(archive), { filenameValidation: 'tolerant' });
  try {
    // The first entry tells how many the archive declares, which spares listing too many.
    let declared = 0;
    await reader.getEntriesGenerator({ onprogress: (_, total) => void (declared = total) }).next();
    budget.addEntries(declared);
    for await (const entry of reader.getEntriesGenerator()) {
      if (declared-- <= 0) budget.addEntries();
      yield entry;
    }
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(`${asName(name)} ${await whyUnreadable(archive, error)}`);
  }
}

async function whyUnreadable(archive: Blob, error: unknown): Promise<string> {
  if (archive.size === 0) return 'is empty, so it is not a zip archive.';
  if (messageOf(error) === ERR_SPLIT_ZIP_FILE) {
    return 'is one part of a split zip archive. Zip the folder again as one file.';
  }
  return (await archive.slice(0, 2).text()) === 'PK'
    ? 'is cut short or damaged: its list of entries cannot be read. Download or zip it again.'
    : 'is not a zip archive. Import a zip, a `.skill` file, a folder or a `SKILL.md`.';
}

function listedOf(entry: Entry, archive: string): Listed {
  const { filename, compressionMethod: method } = entry;
  const refuse = (problem: string) =>
    new ImportError(`${asName(filename)} in ${asName(archive)} ${problem}`);
  if (entry.encrypted) throw refuse('is encrypted. Zip the folder again without a password.');
  if (method !== STORED && method !== DEFLATED) {
    const methodName = OTHER_METHODS.get(method) ?? `method ${method}`;
    throw refuse(`is compressed with ${methodName}. Zip the folder again with Deflate.`);
  }
  const isFolder = entry.directory || filename.endsWith('\\');
  return {
    name: filename,
    kind: entry.symlink ? 'link' : isFolder ? 'folder' : 'file',
    mode: (entry.unixMode ?? 0) & PERMISSIONS || undefined,
    offset: entry.offset,
    isDeflated: method === DEFLATED,
    packedSize: entry.compressedSize,
    size: entry.uncompressedSize,
    crc: entry.crc32,
  };
}
