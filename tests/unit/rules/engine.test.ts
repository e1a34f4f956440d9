import { expect, test } from 'vitest';
import { TARGET_IDS } from '../../../src/core/clients/ids';
import { checkSkill } from '../../../src/core/rules/check';
import { checkAmong, indexNames, NAME_CLASH } from '../../../src/core/rules/clashes';
import { RULE_GROUPS, RULES } from '../../../src/core/rules/registry';
import { runRules } from '../../../src/core/rules/run';
import { applySafeFixes } from '../../../src/core/rules/safe-fixes';
import { skillOf } from '../../support/skills';
import { alarmsOf, described, named, tides } from './support';
import { ruleReference } from './reference';

test('targets that are not chosen go quiet, but keep their verdicts', () => {
  const { findings, verdicts } = checkSkill(named('claude-tides'), ['codex']);
  expect(findings).toEqual([]);
  expect(verdicts['claude-ai']).toBe('rejected');
});

test('an unchanged skill is not checked again', () => {
  const skill = tides();
  expect(checkSkill(skill, ['spec'])).toBe(checkSkill(skill, ['spec']));
});

test('a rule that throws becomes one finding, and the others still run', () => {
  const failing = { id: 'failing', severity: 'error', finds: '', check: () => JSON.parse('') };
  const findings = runRules([failing, ...RULES], described('Use when: low'), TARGET_IDS);
  expect(findings.map(({ rule, severity }) => [rule, severity])).toEqual([
    ['invalid-yaml', 'error'],
    ['failing', 'warning'],
  ]);
});

test('a flood of one fault is listed in part, and fixed in full', () => {
  const skill = tides({ body: '[a](A.md)\n\n'.repeat(200), files: { 'a.md': '' } });
  expect(alarmsOf(skill)).toHaveLength(50);
  expect(checkSkill(skill).findings.at(-1).message).toContain('Only the first 50');
  const { skill: mended, fixed } = applySafeFixes(skill);
  expect(fixed).toHaveLength(200);
  expect(checkSkill(mended).findings).toEqual([]);
});

test('a key that is repeated thousands of times is fixed in full', () => {
  const { skill } = applySafeFixes(tides({ extra: Array(5000).fill('license: MIT').join('\n') }));
  expect(skill.files[0].bytes).toEqual(tides({ extra: 'license: MIT' }).files[0].bytes);
});

test('a repeat is not safe to remove when another value stands between', () => {
  const skill = tides({ extra: 'license: MIT\nlicense: ISC\nlicense: MIT' });
  expect(applySafeFixes(skill).fixed).toEqual([]);
});

test('a folder without SKILL.md is one error', () => {
  expect(alarmsOf(skillOf('tides', {}))).toMatchObject([{ targets: TARGET_IDS, file: 'SKILL.md' }]);
});

test.each(['__proto__', 'constructor'])('%s is just a key', (key) => {
  expect(alarmsOf(tides({ extra: `${key}: x` }))).toMatchObject([{ rule: 'unsupported-field' }]);
});

test('names clash as each client knows them', () => {
  const [first, namesake, sameFolder, other] = [
    named('tides'),
    named('tides', 'moon'),
    named('sun', 'tides'),
    named('wind'),
  ];
  const names = indexNames([first, namesake, sameFolder, other]);
  const clashesOf = (skill, targets = TARGET_IDS) =>
    checkAmong(skill, names, targets).findings.filter(({ rule }) => rule === 'name-clash');
  expect(clashesOf(namesake)).toMatchObject([
    { targets: ['codex', 'copilot-cli', 'gemini-cli', 'opencode'], line: 2 },
  ]);
  expect(clashesOf(sameFolder)).toMatchObject([{ targets: ['claude-code'] }]);
  expect(clashesOf(sameFolder, ['codex'])).toEqual([]);
  expect(checkAmong(other, names, TARGET_IDS)).toBe(checkSkill(other, TARGET_IDS));
});

test('docs/rules.md is current (`npx vitest run rules -u` writes it)', async () => {
  const page = await ruleReference({ ...RULE_GROUPS, 'Across skills': [NAME_CLASH] });
  await expect(page).toMatchFileSnapshot('../../../docs/rules.md');
});
