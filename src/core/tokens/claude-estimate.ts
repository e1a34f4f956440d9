import { OLDER_MODEL } from '../clients/claude-code/facts';

/**
 * Claude's tokenizers are not published. These are the median ratios to o200k that ctok 1.0.0, an
 * unofficial reconstruction, gave for 17 English SKILL.md files: up to 4.6, and from 4.7 on.
 */
const RATIOS = { older: 1.12, current: 1.62 } as const;

export function claudeRatio(model: string): number {
  return OLDER_MODEL.test(model) ? RATIOS.older : RATIOS.current;
}

/** Rounded to two significant digits, which is all that the ratio can support. */
export function estimateForClaude(o200kTokens: number, model: string): number {
  return Math.round(Number((o200kTokens * claudeRatio(model)).toPrecision(2)));
}
