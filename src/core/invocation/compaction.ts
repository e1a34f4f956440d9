/** What Claude Code keeps of the invoked skills when it compacts a conversation. */
export const COMPACTION = {
  tokensPerSkill: 5000,
  sharedTokens: 25_000,
  /** It uses no tokenizer: a token is this many UTF-16 units, in any language. */
  unitsPerToken: 4,
  /** What is left of a longer message, in UTF-16 units. A notice takes the rest of its share. */
  keptLength: 19_900,
} as const;

function tokensOf(length: number): number {
  return Math.round(length / COMPACTION.unitsPerToken);
}

export function isCutByCompaction(messageLength: number): boolean {
  return tokensOf(messageLength) > COMPACTION.tokensPerSkill;
}

export interface Compacted {
  readonly fate: 'whole' | 'cut' | 'dropped';
  /** What it takes of the shared tokens, or would if it were kept. */
  readonly tokens: number;
}

/** A message that no longer fits is dropped, and an older, shorter one may still be kept. */
export function compact<Item extends { readonly length: number }>(
  newestFirst: readonly Item[],
): (Item & Compacted)[] {
  let room: number = COMPACTION.sharedTokens;
  return newestFirst.map((item) => {
    const tokens = Math.min(tokensOf(item.length), COMPACTION.tokensPerSkill);
    if (tokens > room) return { ...item, tokens, fate: 'dropped' };
    room -= tokens;
    return { ...item, tokens, fate: isCutByCompaction(item.length) ? 'cut' : 'whole' };
  });
}
