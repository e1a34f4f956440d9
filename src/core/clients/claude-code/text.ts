import { largestWhere } from '../../shared/bisect';
import { memoize } from '../../shared/memoize';
import { cleaned } from './clean';
import { listedTextOf, TEXT_SEPARATOR, type ClaudeSkill } from './load';
import { widthOf } from './width';

/** What follows the colon in a skill's entry. */
export interface ListedText {
  readonly whole: string;
  /** Within the cap. */
  readonly sent: string;
  readonly width: number;
  /** How much of `whole` is in `sent`. */
  readonly kept: number;
  readonly cut?: { readonly field: string; readonly offset: number };
}

const textsOf = memoize<ClaudeSkill, Map<number, ListedText>>(() => new Map());

export function textWithin(cap: number, skill: ClaudeSkill): ListedText {
  const texts = textsOf(skill);
  let text = texts.get(cap);
  if (!text) texts.set(cap, (text = capped(cap, skill)));
  return text;
}

function capped(cap: number, skill: ClaudeSkill): ListedText {
  const whole = listedTextOf(skill);
  if (whole.length <= cap) return { whole, sent: whole, width: widthOf(whole), kept: whole.length };
  // Half a surrogate pair has no width, and is sent as U+FFFD.
  const sent = `${whole.slice(0, cap - 1)}…`;
  const kept = cap - 1;
  return { whole, sent: sent.toWellFormed(), width: widthOf(sent), kept, cut: cutOf(skill, kept) };
}

function cutOf({ description, untrimmed, whenToUse }: ClaudeSkill, kept: number) {
  const inDescription = cleaned(description).length;
  if (kept >= inDescription) {
    const left = kept - inDescription - TEXT_SEPARATOR.length;
    return { field: 'when_to_use', offset: offsetOf(whenToUse, left) };
  }
  if (untrimmed === undefined) return undefined;
  return { field: 'description', offset: untrimmed.search(/\S/) + offsetOf(description, kept) };
}

/** The length of the longest prefix that is no longer than `kept` once it is cleaned. */
function offsetOf(text: string, kept: number): number {
  const fits = largestWhere(text.length, (end) => cleaned(text.slice(0, end)).length <= kept);
  return text.slice(0, fits).replace(/\p{Cs}$/u, '').length;
}
