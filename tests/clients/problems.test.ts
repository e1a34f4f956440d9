import { describe, expect, it } from 'vitest';
import { verdictOf } from '../../src/core/clients/problem';
import { CLIENTS } from '../../src/core/clients/registry';
import { skillMd, skillOf, validSkillMd } from '../support/skills';

const IDS = ['claude-code', 'codex', 'copilot-cli', 'gemini-cli', 'opencode'];
const MANUAL_ONLY = 'policy:\n  allow_implicit_invocation: false\n';

const tide = (text, others = {}) => skillOf('tide', { 'SKILL.md': text, ...others });
const described = (description, extra = '') =>
  tide(skillMd(`name: tide\ndescription: ${description}${extra}`));
const having = (extra, others) => tide(validSkillMd('tide', { extra }), others);
const saying = (body, extra) => tide(validSkillMd('tide', { body, extra }));

const causesIn = (id, skill) => CLIENTS[id].load(skill).problems.map(({ cause }) => cause);
const kindsIn = (id, skill) => causesIn(id, skill).map(({ kind }) => kind);

describe('verdicts of Claude Code, Codex, Copilot CLI, Gemini CLI and OpenCode', () => {
  it.each([
    ['a valid skill', having(''), undefined, 'ok ok ok ok ok'],
    ['CRLF', tide(validSkillMd('tide').replaceAll('\n', '\r\n')), undefined, 'ok ok ok ok ok'],
    [
      'a comment after a field that is not prose',
      having('license: MIT # ours'),
      undefined,
      'ok ok ok ok ok',
    ],
    ['an unquoted colon', described('Use when: asked.'), 'invalid-yaml', 'ok ok rejected ok ok'],
    [
      'a hash',
      described('Fixes issue #12.'),
      'comment-cuts-value',
      'changed changed changed changed changed',
    ],
    [
      'a leading ampersand',
      described('&more tides'),
      'marker-cuts-value',
      'changed changed changed changed changed',
    ],
    ['dashes', described('Before --- after.'), 'early-fence', 'changed ok ok ok ok'],
    ['dashes in quotes', described('"Before --- after."'), 'early-fence', 'changed ok ok ok ok'],
    [
      'a byte-order mark',
      tide(`\uFEFF${validSkillMd('tide')}`),
      'byte-order-mark',
      'ok rejected ok ok ok',
    ],
    [
      'a blank first line',
      tide(`\n${validSkillMd('tide')}`),
      'no-frontmatter',
      'changed rejected rejected rejected rejected',
    ],
    [
      'UTF-16',
      tide(Buffer.from(`\uFEFF${validSkillMd('tide')}`, 'utf16le')),
      'not-utf8',
      'changed rejected rejected ok rejected',
    ],
    [
      'skill.md',
      skillOf('tide', { 'skill.md': validSkillMd('tide') }),
      'no-skill-file',
      'rejected rejected rejected rejected rejected',
    ],
    ['1,024 emoji', described('🌊'.repeat(1024)), 'too-long', 'changed ok rejected ok ok'],
    ['a list as hint', having('argument-hint: [days]'), 'wrong-type', 'ok ok rejected ok ok'],
    [
      "Claude Code's switch",
      having('disable-model-invocation: true'),
      'ignored-field',
      'ok changed ok changed changed',
    ],
    [
      "Codex's switch",
      having('', { 'agents/openai.yaml': MANUAL_ONLY }),
      'ignored-field',
      'changed ok changed changed changed',
    ],
    [
      'both switches',
      having('disable-model-invocation: true', { 'agents/openai.yaml': MANUAL_ONLY }),
      'ignored-field',
      'ok ok ok changed changed',
    ],
    [
      'a nested skill',
      having('', { 'example/SKILL.md': validSkillMd('example') }),
      'nested-skill',
      'ok changed ok ok changed',
    ],
    ['`$1`', saying('It costs $1 a day.'), 'positional-argument', 'changed ok ok ok ok'],
    [
      '`$1` as an argument',
      saying('Look up $1.', 'argument-hint: port'),
      undefined,
      'ok ok ok ok ok',
    ],
    ['a price', saying('It costs $250 a day.'), undefined, 'ok ok ok ok ok'],
    [
      'a command',
      saying('Today is !`date`.'),
      'inert-syntax',
      'ok changed changed changed changed',
    ],
    ['a reserved name', skillOf('claude-api'), 'reserved-name', 'rejected ok ok ok ok'],
    [
      'YAML past our limits',
      having('x: &a [*a]'),
      'invalid-yaml',
      'unknown unknown unknown unknown unknown',
    ],
  ])('%s', (_, skill, kind, verdicts) => {
    expect(IDS.map((id) => verdictOf(CLIENTS[id].load(skill).problems)).join(' ')).toBe(verdicts);
    expect([...new Set(IDS.flatMap((id) => kindsIn(id, skill)))]).toEqual(kind ? [kind] : []);
  });
});

describe('problems', () => {
  // The real OpenCode loads this skill, with an empty description.
  it('do not include a refusal by OpenCode of a `?` after a tag', () => {
    const skill = tide(skillMd('name: tide\ndescription: !!str ? when asked'));
    expect(verdictOf(CLIENTS.opencode.load(skill).problems)).toBe('unknown');
  });

  it('are all reported, also past the first rejection', () => {
    const frontmatter = `name: ${'n'.repeat(65)}\ndescription: "Open\nargument-hint: [a]\nmetadata: x`;
    const skill = tide(`\uFEFF${skillMd(frontmatter)}`);
    expect(kindsIn('codex', skill)).toEqual([
      'byte-order-mark',
      'invalid-yaml',
      'wrong-type',
      'too-long',
    ]);
    expect(kindsIn('copilot-cli', skill)).toEqual(['invalid-yaml', 'wrong-type', 'too-long']);
  });

  it('name the fields that broken YAML costs in Claude Code', () => {
    const skill = described('Deploys.', '\ndisable-model-invocation: true\nstray');
    const lostFields = ['name', 'description', 'disable-model-invocation'];
    expect(causesIn('claude-code', skill)).toEqual([{ kind: 'invalid-yaml', lostFields }]);
    expect(CLIENTS['claude-code'].load(skill).loaded.modelMayInvoke).toBe(true);
  });

  it('give what is left of a description that dashes end', () => {
    expect(causesIn('claude-code', described('Before --- after.'))).toEqual([
      { kind: 'early-fence', kept: 'Before' },
    ]);
  });

  it('tell a repair that renames the skill from one that does not', () => {
    const skill = described('Use when: asked.', '\nmetadata:\n  name: inner');
    expect(verdictOf(CLIENTS['gemini-cli'].load(skill).problems)).toBe('changed');
    expect(verdictOf(CLIENTS.opencode.load(skill).problems)).toBe('ok');
  });

  it('point at `$1` in the text as the editor holds it', () => {
    const text = validSkillMd('tide', { body: 'Pay $1 now.' });
    const [{ ranges }] = causesIn('claude-code', tide(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
    expect(ranges.map(({ from, to }) => text.slice(from, to))).toEqual(['$1']);
  });

  it.each([
    ['interface:\n  display_name: [a]\n', 'openai-yaml-discarded', 'interface.display_name', true],
    ['  products: [CHAT]\n', 'openai-yaml-discarded', 'policy.products.0', true],
    [
      'interface:\n  brand_color: blue\n',
      'openai-yaml-value-dropped',
      'interface.brand_color',
      false,
    ],
  ])('name the key at fault in openai.yaml: %j', (extra, kind, key, modelMayInvoke) => {
    const skill = having('', { 'agents/openai.yaml': MANUAL_ONLY + extra });
    expect(causesIn('codex', skill)).toMatchObject([{ kind, key }]);
    expect(CLIENTS.codex.load(skill).loaded).toMatchObject({ modelMayInvoke });
  });
});
