import type { Setup } from '../../workers/listings';
import { selection } from '../selection.svelte';

/** For answers that take many listings or many skills, so that they follow those of a keystroke. */
export const AFTER_TYPING = { delay: 200 };

/** The arguments of a query about the open skill, or nothing while none is open. */
export function aboutOpenSkill<Rest extends unknown[]>(
  setup: Setup,
  ...rest: Rest
): [string, Setup, ...Rest] | undefined {
  return selection.skillId === undefined ? undefined : [selection.skillId, setup, ...rest];
}
