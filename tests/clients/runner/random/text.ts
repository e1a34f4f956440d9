import fc from 'fast-check';

/** One of the arbitraries, each given as `[weight, arbitrary]`. */
export const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** `rare` in about `percent` of the draws, and otherwise the value `usual`. */
export const sometimes = (percent, rare, usual = undefined) =>
  weighted([percent, rare], [100 - percent, fc.constant(usual)]);

/** Any length in the range, where fast-check's own arrays stay short. */
export const between = (minLength, maxLength, item) =>
  fc.array(item, { minLength, maxLength, size: 'max' });

const words = (list) => fc.constantFrom(...list.split(' '));

const ENGLISH = words(
  'Use when the user asks about tide tables release notes invoices and a to of for CSV files. ' +
    'Builds reviews converts summarises migration checklist, spreadsheet internationalisation',
);

const OTHER_SCRIPTS = words(
  '조수 표를 만듭니다 潮汐表 つくります ｶﾀｶﾅ ＡＢ café cafe\u0301 Straße прилив جدول ' +
    'می\u200cخواهم ज्वार क्\u200dष น้ำขึ้น தமிழ் \u1112\u1161\u11ab 𠮷 𝒜 … — “quoted” ½ ° →',
);

const EMOJI = words(
  '🌊 ✅ ✅\ufe0f ❤ ❤\ufe0f 👍🏽 🇰🇷 🇰 1\ufe0f\u20e3 👩\u200d💻 👨\u200d👩\u200d👧 🏳\ufe0f\u200d🌈 © ⚠\ufe0f',
);

const INVISIBLE = fc
  .constantFrom(...'\t\u00a0\u00ad\u200b\u200d\u202e\u2003\u3000\ufeff\ue000\u2800')
  .map((character) => `a${character}b`);

/** Characters on which YAML versions and line splitters disagree. */
const CONTROLS = fc.constantFrom('a\u0085b', 'a\u2028b', '\u001b[31mred', 'a\u007fb', 'a\u0001b');

const MARKUP = words(`<tag> </b> a&b &amp; "said" it's \\n C:\\dir (aside) $1 a/b 100% x=1`);

const YAML_SIGNS = fc.constantFrom(
  ...'when: a:b : #12 C# --- ... - ? [a] [a, {b} {{x}} *star &and !bang | > @me `code` %'.split(
    ' ',
  ),
  '', // Between two spaces this gives a double space.
);

const sentence = (word, minWords, maxWords) =>
  between(minWords, maxWords, word).map((list) => list.join(' '));

const SAFE_WORD = weighted([20, ENGLISH], [3, OTHER_SCRIPTS], [2, EMOJI], [1, MARKUP]);
const ANY_WORD = weighted([40, SAFE_WORD], [8, YAML_SIGNS], [3, INVISIBLE]);

/** Text that ends on or next to a client's cap, in one of the units that clients count. */
const NEAR_A_CAP = fc
  .tuple(
    fc.constantFrom(1024, 1536),
    fc.integer({ min: -4, max: 3 }),
    fc.constantFrom('a', '한', '🌊', '<', '👩\u200d💻', '&'),
    fc.integer({ min: 1, max: 4 }),
  )
  .map(([cap, offset, last, repeats]) => 'x'.repeat(cap + offset - repeats) + last.repeat(repeats));

/** What authors write: mostly a few sentences, in any script, and now and then far too much. */
export const PROSE = weighted(
  [12, sentence(SAFE_WORD, 3, 60)],
  [3, sentence(OTHER_SCRIPTS, 3, 60)],
  [1, sentence(EMOJI, 1, 30)],
  [2, sentence(SAFE_WORD, 100, 350)],
  [2, NEAR_A_CAP],
);

/** Short text that may hold anything which means something to YAML or to a client's cleaning. */
export const TROUBLE = weighted(
  [30, sentence(ANY_WORD, 1, 12)],
  [1, sentence(weighted([3, ENGLISH], [1, CONTROLS]), 2, 6)],
);
