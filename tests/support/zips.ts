import JSZip from 'jszip';

/** A zip of `{ path: content }`. */
export function zipOf(files) {
  const zip = new JSZip();
  for (const [path, content] of Object.entries(files)) zip.file(path, Buffer.from(content));
  return zip.generateAsync({ type: 'nodebuffer' });
}

/** A zip as `{ path: text }`. Rejects if a checksum is wrong. */
export async function textsIn(zip) {
  const entries = Object.values((await JSZip.loadAsync(zip, { checkCRC32: true })).files);
  const texts = entries.map(async (entry) => [entry.name, await entry.async('string')]);
  return Object.fromEntries(await Promise.all(texts));
}
