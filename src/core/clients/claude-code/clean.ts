import { once } from '../../shared/once';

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

const INVISIBLE = String.raw`[\p{C}\p{Zl}\u{1107F}\p{Default_Ignorable_Code_Point}\u{16FE4}\p{Zp}\u2800]`;

/** Arabic letters that join the next one, and all that join the one before. */
const JOINS_BOTH = String.raw`[\u0620\u0626\u0628\u062A-\u062E\u0633-\u063F\u0641-\u0647\u0649\u064A\u066E\u066F\u0678-\u0687\u069A-\u06BF\u06C1\u06C2\u06CC\u06CE\u06D0\u06D1\u06FA-\u06FC\u06FF\u0750-\u0758\u075C-\u076A\u076D-\u0770\u0772\u0775-\u0777\u077A-\u077F\u0886\u0889-\u088D\u088F\u08A0-\u08A9\u08AF\u08B0\u08B3-\u08B8\u08BA-\u08C8]`;
const JOINS_BACK = String.raw`[\u0620\u0622-\u063F\u0641-\u064A\u066E\u066F\u0671-\u0673\u0675-\u06D3\u06D5\u06EE\u06EF\u06FA-\u06FC\u06FF\u0750-\u077F\u0870-\u0882\u0886\u0889-\u088F\u08A0-\u08AC\u08AE-\u08C8]`;

/** Devanagari, Bengali, Gujarati, Oriya, Telugu, Kannada and Malayalam share a layout. */
const INDIC_BLOCKS = [0x900, 0x980, 0xa80, 0xb00, 0xc00, 0xc80, 0xd00];

function joinerInCluster(block: number): string {
  const at = (offset: number) => String.fromCodePoint(block + offset);
  const consonant = `[${at(0x15)}-${at(0x39)}]`;
  const [nukta, virama] = [at(0x3c), at(0x4d)];
  return String.raw`(?<=${consonant}${nukta}?${virama})[\u200C\u200D](?=${consonant})`;
}

const MEANINGFUL = [
  String.raw`\p{RGI_Emoji}`,
  String.raw`(?<=${JOINS_BOTH}\p{Mn}{0,4})\u200C(?=${JOINS_BACK})`,
  ...INDIC_BLOCKS.map(joinerInCluster),
  // Sinhala
  String.raw`(?<=[\u0D9A-\u0DC6]\u0DCA)\u200D(?=[\u0D9A-\u0DC6])`,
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
