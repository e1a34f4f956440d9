import { describe, expect, test } from 'vitest';
import { credentialsIn, credentialsOf } from '../../../src/core/secrets/credentials';
import { withoutPrivateFiles } from '../../../src/core/secrets/private-files';
import { createFile } from '../../../src/core/skill/skill';
import { githubToken, noise, pem } from '../../support/secrets';

const ships = (path, content = 'x') =>
  withoutPrivateFiles([createFile(path, content)]).kept.length === 1;

describe('private files', () => {
  test.each(
    `.env .ENV .env.local .env.production .env~ .envrc config/prod.env .git .git/config
     vendor/.git/HEAD .ssh/config id_rsa keys/id_ed25519_work cert.p12 .netrc .DS_Store a/Thumbs.db
     __MACOSX/x ._SKILL.md scripts/__pycache__/a.pyc node_modules/a/index.js
     .env(1) #.env# prod.env.bak secrets.env.local .env.example.local .dev.vars .flaskenv _netrc
     .kube/config .docker/config.json .bash_history .claude/settings.local.json venv/pyvenv.cfg SKILL.md~ ~$form.docx
     .claude/.credentials.json .vault-token CLAUDE.local.md
     a.png:Zone.Identifier .pytest_cache/v/x .ipynb_checkpoints/a.ipynb`.split(/\s+/),
  )('%s is left out', (path) => expect(ships(path)).toBe(false));

  test.each(
    `.env.example .env.local.sample example.env .gitignore .github/ci.yml id_rsa.pub
     references/env.md .environment.md scripts/git.py import.meta.env.md .claude/settings.json
     .docker/Dockerfile .env.tpl`.split(/\s+/),
  )('%s ships', (path) => expect(ships(path)).toBe(true));

  test('a key file is known by what it holds', () => {
    expect(ships('deploy', pem('OPENSSH PRIVATE KEY'))).toBe(false);
    expect(ships('tls.pem', `Bag\n${pem('CERTIFICATE')}${pem('PRIVATE KEY')}`)).toBe(false);
    expect(ships('ca.pem', pem('CERTIFICATE'))).toBe(true);
    expect(ships('talk.key', new Uint8Array([0x50, 0x4b, 3, 4, 0]))).toBe(true);
  });

  test('a private folder is reported once', () => {
    const files = ['.git/HEAD', '.git/refs/main'].map((path) => createFile(path, ''));
    expect(withoutPrivateFiles(files).leftOut).toMatchObject([{ path: '.git/', fileCount: 2 }]);
  });
});

const base64 = (text) => Buffer.from(text).toString('base64');
const jwt = (claims, signature = noise(43)) =>
  [{ alg: 'HS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .concat(signature)
    .join('.');
const NEXT_YEAR = Math.round(Date.now() / 1000) + 365 * 86_400;
const SERVICE_ROLE = { iss: 'supabase', role: 'service_role', exp: NEXT_YEAR };

describe('credentials', () => {
  test.each([
    ['a GitHub token', githubToken()],
    ['an Anthropic API key', `sk-ant-api03-${noise(93)}AA`],
    ['an OpenAI API key', `sk-proj-${noise(120)}`],
    ['an AWS access key', `AKIA${noise(16, 'ABCDEFGHJKLMNPQRSTUVW234567')}`],
    ['a Stripe secret key', `sk_live_${noise(24)}`],
    ['a Replicate token', `r8_${noise(37)}`],
    ['a Tavily API key', `tvly-dev-${noise(32)}`],
    ['an API key', `gsk_${noise(52)}`],
    ['a Google sign-in token', `1//0${noise(90)}`],
    ['a database password', `postgres://admin:${noise(20)}`, '@db.test/prod'],
    ['a Telegram bot token', `7048161234:AA${noise(33)}`],
    ['a signed token (JWT)', jwt(SERVICE_ROLE)],
    ['a registry login', `"auth": "${base64(`ada:${noise(20)}`)}"`],
    ['a Slack token', `xoxb-2048161234-${noise(24)}`],
  ])('finds %s and shows only its start', (kind, secret, rest = '') => {
    expect(credentialsIn(`key = "${secret}${rest}"`)).toEqual([
      { kind, preview: `${secret.slice(0, 8)}…`, range: { from: 7, to: 7 + secret.length } },
    ]);
  });

  test('finds a Telegram token in the address of its API', () => {
    expect(credentialsIn(`api.telegram.org/bot704816123:AA${noise(33)}/getMe`)).toHaveLength(1);
  });

  test.each([
    ['has expired', jwt({ ...SERVICE_ROLE, exp: 1_600_000_000 })],
    ['has no expiry', jwt({ sub: 'ada' })],
    ['is meant for browsers', jwt({ ...SERVICE_ROLE, role: 'anon' })],
    ["is the local stack's", jwt({ ...SERVICE_ROLE, iss: 'supabase-demo' })],
    ['has a made-up signature', jwt(SERVICE_ROLE, 'x'.repeat(43))],
    ['holds no claims', `eyJ${noise(20)}.eyJ${noise(22)}.${noise(43)}`],
  ])('passes over a JWT that %s', (_, token) => expect(credentialsIn(token)).toEqual([]));

  test('finds a private key, in JSON too', () => {
    const key = pem('RSA PRIVATE KEY');
    expect(credentialsIn(`Use:\n${key}${JSON.stringify({ key })}`)).toHaveLength(2);
  });

  test.each(['"one\\n', 'TOKEN_', 'token%3D'])('finds a key straight after %s', (before) => {
    expect(credentialsIn(before + githubToken())).toHaveLength(1);
  });

  test('finds a private key that has headers or is split over strings', () => {
    const encrypted = pem('RSA PRIVATE KEY', `Proc-Type: 4,ENCRYPTED\n\n${noise(64)}`);
    const inCode = pem('PRIVATE KEY').replaceAll('\n', '\\n"\n    "');
    expect(credentialsIn(encrypted + inCode)).toHaveLength(2);
  });

  test('finds a key in a code page, whatever the file is called', () => {
    const file = createFile('run.log', Buffer.from(`café ${githubToken()}`, 'latin1'));
    expect(credentialsOf(file)).toHaveLength(1);
  });

  test('finds a key in a script saved as UTF-16', () => {
    const file = createFile('a.ps1', Buffer.from(`\uFEFF$key = "${githubToken()}"`, 'utf16le'));
    expect(credentialsOf(file)).toMatchObject([{ kind: 'a GitHub token' }]);
  });

  test.each([
    `ghp_${'x'.repeat(36)}`,
    `ghp_${'ab12'.repeat(9)}`,
    `AKIA${'IOSFODNN7'}EXAMPLE`,
    'sk-ant-api03-your-key-goes-here-and-is-rather-long',
    'sk_live_abc123',
    `"auth": "${base64('username:mysecretpassword')}"`,
    '"auth": "clientCredentialsGrant"',
    `sha256:AA${noise(33)}`,
    'postgres://user:my_secret_password@db.test/prod',
    `mask-${noise(48)}`,
    'task-abstraction-and-chart-selection-for-the-longest-of-names',
    pem('PRIVATE KEY', '...'),
  ])('takes %j for a placeholder', (text) => expect(credentialsIn(text)).toEqual([]));
});
