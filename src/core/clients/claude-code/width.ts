import { eastAsianWidth } from 'get-east-asian-width';
import { once } from '../../shared/once';

const patterns = once(() => ({
  /** Flags, keycaps, skin tones, U+FE0F forms and ZWJ sequences, even those cut short. */
  sequence: new RegExp(
    String.raw`\p{RI}{2}|[#*\d]\uFE0F?\u20E3|\p{Extended_Pictographic}(?:(?<=\p{EBase})\p{EMod}|\uFE0F|\u200D\p{Extended_Pictographic}?)+`,
    'gu',
  ),
  none: new RegExp(
    String.raw`(?!\u20E3)[\p{Mn}\p{Me}\p{Cf}\p{Cc}\p{Cs}\u1160-\u11FF\uD7B0-\uD7FF\u0980\u0C80\u0D3A]`,
    'u',
  ),
  double: new RegExp(
    String.raw`[\p{Emoji_Presentation}\p{Emoji_Modifier_Base}\u17A4\u17D8\u2E3A\u2E3B\u3248-\u324F\u{1F93B}\u{1F946}]`,
    'u',
  ),
}));

/** In terminal columns, which is what the budget counts. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const { sequence, none, double } = patterns();
  const plain = text.replace(sequence, '  ');
  let width = plain.length;
  for (const character of plain.match(/[^ -~]/gu) ?? []) {
    width -= character.length;
    if (none.test(character)) continue;
    width += double.test(character) ? 2 : eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}
