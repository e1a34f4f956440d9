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

export interface Survivor<Item> {
  readonly item: Item;
  readonly tokens: number;
  readonly isCut: boolean;
}

/** The skills that are kept. One that no longer fits is skipped, and an older one may still fit. */
export function survivorsOf<Item>(
  newestFirst: readonly Item[],
  messageLengthOf: (item: Item) => number,
): Survivor<Item>[] {
  const survivors: Survivor<Item>[] = [];
  let room: number = COMPACTION.sharedTokens;
  for (const item of newestFirst) {
    const length = messageLengthOf(item);
    const tokens = Math.min(tokensOf(length), COMPACTION.tokensPerSkill);
    if (tokens > room) continue;
    room -= tokens;
    survivors.push({ item, tokens, isCut: isCutByCompaction(length) });
  }
  return survivors;
}
