/** Long enough for a browser that asks where to save before it reads the file. */
const LINK_LIFETIME_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}
