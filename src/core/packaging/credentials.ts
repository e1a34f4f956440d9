import { memoize } from '../shared/memoize';
import { extensionOf } from '../skill/paths';
import type { SkillFile } from '../skill/skill';
import type { Range } from '../skill/splice';
import { textOf } from '../skill/text';

/** Text that is plainly a live credential. */
export interface Credential {
  /** With its article, such as `an AWS access key`. */
  readonly kind: string;
  /** Enough of its start to recognise it by, and too little to use. */
  readonly preview: string;
  /** Absent if the file is not UTF-8, and so cannot be opened. */
  readonly range?: Range;
}

/** Only shapes that an issuer gives its secrets. Every repeat is bounded, so a scan is linear. */
const SHAPES: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['an Anthropic API key', /\bsk-ant-[a-z]{2,8}\d\d-[\w-]{32,200}/],
  ['an OpenAI API key', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{40,64}\b)/],
  ['an OpenRouter API key', /\bsk-or-v1-[a-f\d]{64}/],
  ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/],
  ['an AWS secret key', /(?:aws_secret_access_key|AWS_SECRET_ACCESS_KEY)["' =:]{1,6}[\w/+]{40}/],
  ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z\d]{36,250}|github_pat_\w{60,250})/],
  ['a GitLab token', /\bglpat-[\w-]{20,100}/],
  ['a Google API key', /\bAIza[\w-]{35}/],
  ['a Google client secret', /\bGOCSPX-[\w-]{28}/],
  ['a Slack token', /\bxox[abeprs]-\d{8,14}-[A-Za-z\d-]{16,150}/],
  ['a Slack webhook', /\bhooks\.slack\.com\/services\/T\w{6,12}\/B\w{6,12}\/\w{20,30}/],
  ['a Stripe secret key', /\b[sr]k_live_[A-Za-z\d]{20,250}/],
  ['a SendGrid API key', /\bSG\.[\w-]{22}\.[\w-]{43}/],
  ['an npm token', /\bnpm_[A-Za-z\d]{36}\b/],
  ['a PyPI token', /\bpypi-AgE[\w-]{50,400}/],
  ['a Hugging Face token', /\bhf_[A-Za-z\d]{34}\b/],
  ['a Notion token', /\bntn_[A-Za-z\d]{40,50}\b/],
  // Line breaks may be escaped, as in a service account's JSON.
  [
    'a private key',
    /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]){1,80}[A-Za-z\d+/]{60,76}/,
  ],
];
const ANY_SHAPE = new RegExp(SHAPES.map(([, { source }]) => `(${source})`).join('|'), 'g');

const PLACEHOLDER_WORD = /example|placeholder|redacted|dummy|your[_-]|[_-]here|x{6}|0{8}/i;
/** A made-up value repeats a few characters; a random one of this length does not. */
const RANDOM_TAIL = { length: 16, distinct: 7 };
const PREVIEW_LENGTH = 8;

/** Files that Windows tools save in UTF-16 or a code page, and that still hold readable keys. */
const TEXT_EXTENSIONS = new Set(
  'bat cfg cmd conf csv ini js json md ps1 py sh toml txt xml yaml yml'.split(' '),
);

export const credentialsOf = memoize((file: SkillFile): readonly Credential[] => {
  const text = textOf(file)?.text;
  if (text !== undefined) return credentialsIn(text);
  if (!TEXT_EXTENSIONS.has(extensionOf(file.path))) return [];
  const readable = new TextDecoder().decode(file.bytes).replaceAll('\0', '');
  return credentialsIn(readable).map(({ kind, preview }) => ({ kind, preview }));
});

export function credentialsIn(text: string): Required<Credential>[] {
  return [...text.matchAll(ANY_SHAPE)].flatMap((match) => {
    const [secret, ...byShape] = match;
    const kind = SHAPES[byShape.indexOf(secret)]?.[0];
    if (!kind || isPlaceholder(secret)) return [];
    const range = { from: match.index, to: match.index + secret.length };
    return { kind, preview: `${secret.slice(0, PREVIEW_LENGTH)}…`, range };
  });
}

function isPlaceholder(secret: string): boolean {
  if (secret.startsWith('-----')) return false;
  const tail = new Set(secret.slice(-RANDOM_TAIL.length));
  return PLACEHOLDER_WORD.test(secret) || tail.size < RANDOM_TAIL.distinct;
}
