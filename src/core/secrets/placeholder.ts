const PLACEHOLDER_WORD = /example|placeholder|redacted|dummy|your[_-]|[_-]here|x{6}|0{8}/i;
/** A made-up value repeats a few characters; a random one of this length does not. */
const RANDOM_TAIL = { length: 16, distinct: 7 };

/** Whether text that has the shape of a secret only stands for one. */
export function isPlaceholder(secret: string): boolean {
  if (secret.startsWith('-----')) return false;
  const tail = new Set(secret.slice(-RANDOM_TAIL.length));
  return PLACEHOLDER_WORD.test(secret) || tail.size < RANDOM_TAIL.distinct;
}
