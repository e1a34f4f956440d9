import type { Skill } from '../../core/skill/skill';
import { tokenBudgetOf } from '../../core/tokens/budget';
import { tokensOfFile } from '../../core/tokens/files';

/** In o200k tokens. A count is absent if its file is not text or is too large. */
export interface Tokens {
  readonly always?: number;
  readonly whenUsed?: number;
  readonly onDemand?: number;
}

export function countTokens(skill: Skill): Tokens {
  const { main, onDemand } = tokenBudgetOf(skill, tokensOfFile);
  return { always: main?.listing, whenUsed: main?.body, onDemand: onDemand?.tokens };
}
