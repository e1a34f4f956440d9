import { sumOf } from './collections';

/** How many bytes `String.fromCharCode` is given at once, well below any engine's limit. */
const CHUNK_LENGTH = 8192;

/** Base64 with the URL-safe alphabet and no padding. */
export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_LENGTH));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export function totalBytes(files: Iterable<{ readonly bytes: Uint8Array }>): number {
  return sumOf(files, ({ bytes }) => bytes.length);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(sumOf(parts, ({ length }) => length));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** How many bytes two arrays share at the start, and how many of the rest at the end. */
export function sharedEnds(a: Uint8Array, b: Uint8Array): { start: number; end: number } {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  // Four bytes at a time first, as this runs over the open file at every keystroke.
  const [viewA, viewB] = [viewOf(a), viewOf(b)];
  while (start + 4 <= shorter && viewA.getInt32(start) === viewB.getInt32(start)) start += 4;
  while (start < shorter && a[start] === b[start]) start++;
  while (
    end + 4 <= shorter - start &&
    viewA.getInt32(a.length - 4 - end) === viewB.getInt32(b.length - 4 - end)
  ) {
    end += 4;
  }
  while (end < shorter - start && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return { start, end };
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && sharedEnds(a, b).start === a.length);
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
