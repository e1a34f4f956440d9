import { memoize } from '../shared/memoize';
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
  ['an Anthropic API key', /sk-ant-[a-z]{2,8}\d\d-[\w-]{32,200}/],
  ['an OpenAI API key', /sk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{40,64}\b)/],
  ['an API key', /(?:sk-[a-f\d]{32}|(?:gsk_|xai-|pplx-|lin_api_)[A-Za-z\d]{40,100})\b/],
  ['an OpenRouter API key', /sk-or-v1-[a-f\d]{64}/],
  ['an AWS access key', /(?:AKIA|ASIA)[A-Z\d]{16}\b/],
  ['an AWS secret key', /(?:aws_secret_access_key|AWS_SECRET_ACCESS_KEY)["' =:]{1,6}[\w/+]{40}/],
  ['a GitHub token', /(?:gh[pousr]_[A-Za-z\d]{36,250}|github_pat_\w{60,250})/],
  ['a GitLab token', /glpat-[\w-]{20,100}/],
  ['a Google API key', /AIza[\w-]{35}/],
  ['a Google client secret', /GOCSPX-[\w-]{28}/],
  ['a Google sign-in token', /(?:ya29\.|1\/\/0)[\w-]{60,250}/],
  ['an Azure storage key', /AccountKey=[A-Za-z\d+/]{86}==/],
  ['a Slack token', /(?:xox[abeprs]-|xapp-\d-\w{9,12}-)\d{8,14}-[A-Za-z\d-]{16,150}/],
  ['a Slack webhook', /hooks\.slack\.com\/services\/T\w{6,12}\/B\w{6,12}\/\w{20,30}/],
  ['a Discord webhook', /discord\.com\/api\/webhooks\/\d{17,20}\/[\w-]{60,80}/],
  ['a Stripe secret key', /[sr]k_live_[A-Za-z\d]{20,250}/],
  ['a SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/],
  ['an npm token', /npm_[A-Za-z\d]{36}\b|_authToken=[a-f\d-]{36}/],
  ['a PyPI token', /pypi-AgE[\w-]{50,400}/],
  ['a Hugging Face token', /hf_[A-Za-z\d]{34}\b/],
  ['a Notion token', /ntn_[A-Za-z\d]{40,50}\b/],
  ['an Atlassian token', /ATATT3[\w=-]{100,250}/],
  ['a Figma token', /figd_[\w-]{40}/],
  ['a Shopify token', /shpat_[a-f\d]{32}/],
  ['a Supabase secret', /sbp_[a-f\d]{40}|sb_secret_[\w-]{31}/],
  ['a DigitalOcean token', /dop_v1_[a-f\d]{64}/],
  [
    'a database password',
    /(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?):\/\/[\w.-]{1,64}:(?=[a-zA-Z_-]{0,63}\d)[\w-]{16,64}(?=@)/,
  ],
  // Headers may come before the key's first line, and in JSON or code its line breaks are escaped.
  [
    'a private key',
    /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?!-----)[^]){1,200}?[A-Za-z\d+/]{60,76}|AGE-SECRET-KEY-1[A-Z\d]{58}/,
  ],
];
/** A key does not start within a word, but may follow an escape such as `\n` or `%3D`. */
const BEFORE_KEY = /(?:^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2})/;
const ANY_SHAPE = new RegExp(
  `${BEFORE_KEY.source}(?:${SHAPES.map(([, { source }]) => `(${source})`).join('|')})`,
  'g',
);

const PLACEHOLDER_WORD = /example|placeholder|redacted|dummy|your[_-]|[_-]here|x{6}|0{8}/i;
/** A made-up value repeats a few characters; a random one of this length does not. */
const RANDOM_TAIL = { length: 16, distinct: 7 };
const PREVIEW_LENGTH = 8;

const HEAD_BYTES = 512;

export const credentialsOf = memoize((file: SkillFile): readonly Credential[] => {
  const text = textOf(file)?.text;
  if (text !== undefined) return credentialsIn(text);
  if (!holdsReadableText(file.bytes)) return [];
  const readable = new TextDecoder().decode(file.bytes).replaceAll('\0', '');
  return credentialsIn(readable).map(({ kind, preview }) => ({ kind, preview }));
});

/** Keys stay legible in what Windows tools save as UTF-16 or in a code page, whatever its name. */
function holdsReadableText(bytes: Uint8Array): boolean {
  const isUtf16 = (bytes[0] ?? 0) + (bytes[1] ?? 0) === 0xff + 0xfe;
  return isUtf16 || !bytes.subarray(0, HEAD_BYTES).includes(0);
}

export function credentialsIn(text: string): Required<Credential>[] {
  return [...text.matchAll(ANY_SHAPE)].flatMap((match) => {
    const [found, ...byShape] = match;
    const shape = byShape.findIndex(Boolean);
    const [secret, kind] = [byShape[shape], SHAPES[shape]?.[0]];
    if (!secret || !kind || isPlaceholder(secret)) return [];
    const to = match.index + found.length;
    const range = { from: to - secret.length, to };
    return { kind, preview: `${secret.slice(0, PREVIEW_LENGTH)}…`, range };
  });
}

function isPlaceholder(secret: string): boolean {
  if (secret.startsWith('-----')) return false;
  const tail = new Set(secret.slice(-RANDOM_TAIL.length));
  return PLACEHOLDER_WORD.test(secret) || tail.size < RANDOM_TAIL.distinct;
}
