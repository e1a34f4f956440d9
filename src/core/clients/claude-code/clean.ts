import { once } from '../shared/once';

const [ESC, BELL, CANCEL] = ['\x1B', '\x07', '\x18\x1A\x9C'];

/** As a terminal reads them: one that is never finished swallows the rest of the text. */
const ESCAPE_SEQUENCE = new RegExp(
  [
    `(?:${ESC}\\[|\x9B)[^@-~${ESC}${CANCEL}]*[@-~${CANCEL}]?`,
    `(?:${ESC}\\]|\x9D)[^${BELL}${ESC}${CANCEL}]*[${BELL}${CANCEL}]?`,
    `(?:${ESC}[PX^_]|[\x90\x98\x9E\x9F])[^${ESC}${CANCEL}]*[${CANCEL}]?`,
    `${ESC}(?:[ -/][^${ESC}]?|[0-~${CANCEL}])?`,
  ].join('|'),
  'g',
);

const INVISIBLE = String.raw`[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\u{1107F}\u{16FE4}]`;
const VIRAMA = String.raw`[\u094D\u09CD\u0A4D\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u0DCA]`;
const ARABIC_LETTER = String.raw`[\p{Script=Arabic}&&\p{L}]`;
const MEANINGFUL = [
  String.raw`\p{RGI_Emoji}`,
  String.raw`(?<=${ARABIC_LETTER}\p{M}?)\u200C(?=${ARABIC_LETTER})`,
  String.raw`(?<=${VIRAMA})[\u200C\u200D](?=\p{L})`,
].join('|');

// Unicode's sets are slow to build, and most descriptions need none of them.
const invisible = once(() => new RegExp(`${INVISIBLE}+`, 'gv'));
const invisibleOrMeaningful = once(
  () => new RegExp(`(${MEANINGFUL})|(?:(?!${MEANINGFUL})${INVISIBLE})+`, 'gv'),
);

/** Turns each run of invisible characters into a space, unless they shape an emoji or a word. */
export function withoutInvisibles(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text.replace(/\n+/g, ' ');
  if (!/\u200C|\u200D|\uFE0F|\u{E007F}/u.test(text)) return text.replace(invisible(), ' ');
  return text.replace(invisibleOrMeaningful(), (_, meaningful?: string) => meaningful ?? ' ');
}

/** A description as Claude Code lists it. */
export function cleaned(text: string): string {
  return withoutInvisibles(text.replace(ESCAPE_SEQUENCE, ''))
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
