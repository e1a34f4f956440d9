/** `1234` as `1,234`. Written out because starting `Intl` costs the command more than a check. */
export function formatNumber(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

/** `1 file`, `1,200 files`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** `A`, `A and B`, `A, B and C`. */
export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  const leading = items.slice(0, -1).join(', ');
  return [leading, ...items.slice(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** `A, B and 3 more`. */
export function listOfFirst(
  items: readonly string[],
  most: number,
  format = (item: string) => item,
): string {
  const named = items.slice(0, most).map((item) => format(item));
  return listOf(
    items.length > most ? [...named, `${formatNumber(items.length - most)} more`] : named,
  );
}

/** A size in decimal units: `12 B`, `3.4 kB`, `30 MB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  const [size, unit] = bytes < 1e6 ? [bytes / 1e3, 'kB'] : [bytes / 1e6, 'MB'];
  return `${formatNumber(Number(size.toFixed(size < 100 ? 1 : 0)))} ${unit}`;
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
