import { describe, expect, test } from 'vitest';
import { frontmatterOf } from '../../../src/core/skill/frontmatter';
import { textOf } from '../../../src/core/skill/text';
import { alarmsOf, described, fixed, named, onlyAlarm, tides, withText } from './support';

const valuesOf = (skill) => frontmatterOf(skill.files[0]).values;
const textIn = (skill) => textOf(skill.files[0]).text;
const FIELDS = 'name: tides\ndescription: Makes tables.\n';

describe('a slip is named for what it is, and its fix gives what was meant', () => {
  test.each([
    [
      'a comment on top',
      `<!-- Mine -->\n---\n${FIELDS}---\nGo.\n`,
      'Text comes before',
      '<!-- Mine -->\nGo.\n',
    ],
    [
      'a title on top',
      `# Tides\n\n---\n${FIELDS}---\nGo.\n`,
      'Text comes before',
      '# Tides\n\nGo.\n',
    ],
    ['long dashes', `—\n${FIELDS}—\nGo.\n`, 'between `—` and `—`', 'Go.\n'],
    ['four hyphens', `----\n${FIELDS}----\nGo.\n`, 'three hyphens', 'Go.\n'],
    [
      'a wide colon',
      '---\nname: tides\ndescription：Makes tables.\n---\nGo.\n',
      'wide colon',
      'Go.\n',
    ],
    ['escaped dashes', `\\---\n${FIELDS}\\---\nGo.\n`, 'three hyphens', 'Go.\n'],
    ['no dashes', `${FIELDS}\nGo.\n`, 'No line of `---`', '\nGo.\n'],
    ['no opening line', `${FIELDS}---\nGo.\n`, 'No line of `---`', 'Go.\n'],
    [
      'no closing line',
      `---\n${FIELDS}\n# Tides\nGo.\n\n---\nEnd.\n`,
      'not closed',
      '\n# Tides\nGo.\n\n---\nEnd.\n',
    ],
  ])('%s', (_, text, words, body) => {
    const skill = withText(text);
    const finding = onlyAlarm(skill);
    expect(finding.message).toContain(words);
    expect(textIn(fixed(skill, finding))).toBe(`---\n${FIELDS}---\n${body}`);
  });

  test.each([
    ['name: tides\ndescription Makes tables.', 'No colon follows `description`'],
    ['name = tides\ndescription: Makes tables.', 'No colon follows `name`'],
    ['name: tides description: Makes tables.', '`description` does not start a line'],
    ['name: tides\n description: Makes tables.', '`description` does not start a line'],
    [' name: tides\ndescription: Makes tables.', 'This field is indented'],
    ['name: "tides",\ndescription: Makes tables.', 'A comma follows'],
    ['name: tides\noops\ndescription: Makes tables.', 'The line `oops` is not a field'],
    ['name: tides\ndescription: "Makes tables."\noops', 'The line `oops` is not a field'],
    ['oops\nname: tides\ndescription: Makes tables.', 'The line `oops` is not a field'],
    ['name: tides\ndescription: Makes\ntables.', 'goes on in a line that is not indented'],
  ])('%j', (yaml, words) => {
    const skill = withText(`---\n${yaml}\n---\nGo.\n`);
    const finding = onlyAlarm(skill);
    expect(finding.message).toContain(words);
    expect(valuesOf(fixed(skill, finding))).toEqual({
      name: 'tides',
      description: 'Makes tables.',
    });
  });

  test.each([`'The user's tides.'`, '"Say "low" or "high"."'])('a quote inside %s', (written) => {
    const skill = described(written);
    const finding = onlyAlarm(skill);
    expect(finding.message).toContain('inside its quotes');
    expect(finding.range.from).toBe(
      textIn(skill).indexOf(written) + written.indexOf(written[0], 1),
    );
  });

  test('a manual-only switch under `metadata`', () => {
    const skill = tides({ extra: 'metadata:\n  disable-model-invocation: "true"' });
    expect(onlyAlarm(skill).message).toContain('does not keep the skill from the model');
  });

  test.each(['Makes tables.', '>-\n  Makes tables.'])('a field indented under %j', (written) => {
    const skill = described(`${written}\n  disable-model-invocation: true`);
    const finding = onlyAlarm(skill);
    expect(finding.underlined).toBe('disable-model-invocation');
    expect(valuesOf(fixed(skill, finding))).toMatchObject({
      description: 'Makes tables.',
      'disable-model-invocation': true,
    });
  });

  test('a wide colon in a line of prose starts no field', () => {
    const skill = described('查询潮汐。\n用法：输入港口。');
    expect(valuesOf(fixed(skill, onlyAlarm(skill))).description).toBe(
      '查询潮汐。 用法：输入港口。',
    );
  });

  test('an unquoted glob in a list', () => {
    const skill = tides({ extra: 'paths:\n  - src/**\n  - **/*.ts' });
    const finding = alarmsOf(skill).find(({ rule }) => rule === 'invalid-yaml');
    expect(valuesOf(fixed(skill, finding)).paths).toEqual(['src/**', '**/*.ts']);
  });

  test.each(['Reads C:\\new\\tides.', 'Sets \\frac and \\times.'])('backslashes in %s', (typed) => {
    const skill = described(`"${typed}"`);
    expect(valuesOf(fixed(skill, onlyAlarm(skill))).description).toBe(typed);
  });

  test.each(['\t', '\u2028'])('a pasted %j', (character) => {
    const skill = described(`Makes${character}tables.`);
    const finding = onlyAlarm(skill);
    expect(finding).toMatchObject({
      underlined: character,
      targets: expect.arrayContaining(['claude-ai']),
    });
    expect(valuesOf(fixed(skill, finding)).description).toBe(`Makes${character}tables.`);
    expect(alarmsOf(fixed(skill, finding))).toEqual([]);
  });

  test("a path in the author's own home", () => {
    const path = '/Users/kim/.claude/skills/tides/scripts/tide.py';
    const body = `Run \`python ${path}\`, then see ~/.claude/skills/moon/notes.md.`;
    const skill = tides({ body, files: { 'scripts/tide.py': '' } });
    expect(onlyAlarm(skill)).toMatchObject({ rule: 'installed-path', underlined: path });
  });

  test('a variable without its braces', () => {
    const skill = tides({ body: 'List $CLAUDE_SKILL_DIR first.' });
    expect(textIn(fixed(skill, onlyAlarm(skill)))).toContain('List ${CLAUDE_SKILL_DIR} first.');
  });

  test('an invisible character in a name', () => {
    expect(onlyAlarm(named('tides\u200B', 'tides')).message).toContain('an invisible character');
  });
});

test.each([
  '"Use when:\\n- it is low\\n- it is \\"high\\""',
  '"Reads C:\\\\new."',
  "'Reads C:\\new.'",
  '|\n  Makes tables.\n  context: a harbour',
])('%j is meant as it is read', (written) => expect(alarmsOf(described(written))).toEqual([]));
