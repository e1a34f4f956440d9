import fc from 'fast-check';
import { PROSE, sometimes, TROUBLE, weighted } from './text';

const wrap = (text, indent) => text.replace(/(\S+ +\S+ +\S+) /g, `$1\n${indent}`);
const block = (header) => (text) => `${header}\n  ${wrap(text, '  ')}`;
const singleQuoted = (text) => `'${text.replaceAll("'", "''")}'`;
const doubleQuoted = (text) => JSON.stringify(text);

const SOUND_STYLES = [doubleQuoted, singleQuoted, ...['|', '>', '|-', '>-'].map(block)];
const RISKY_STYLES = [
  (text) => wrap(text, '  '),
  (text) => `\n  ${wrap(text, '  ')}`,
  (text) => wrap(doubleQuoted(text), '  '),
  (text) => wrap(doubleQuoted(text), ''),
  (text) => `"${text}"`,
  (text) => `'${text}'`,
  (text) => `${doubleQuoted(text)} and more`,
  (text) => `${doubleQuoted(text)} # a comment`,
  (text) => doubleQuoted(`  ${text}\n\n\n${text} `),
  (text) => `|+\n  ${text}\n\n\n  ${text}\n`,
  (text) => `>\n  ${text}\n\n    indented\n  ${text}`,
  (text) => `&anchor ${text}`,
  (text) => `!!str ${text}`,
];

const styled = (text, styles) =>
  fc.tuple(text, fc.constantFrom(...styles)).map(([value, style]) => style(value));

const NOT_TEXT = fc.constantFrom(
  ...'null ~ "" true False yes 12 007 1.50 0x1F 1e3 2026-03-01 [a,b] [] {}'.split(' '),
  ...['', '" "', '{a: b}', '\n  - one\n  - two', '\n  key: value'],
);

const SOUND_VALUE = styled(PROSE, SOUND_STYLES);
const RISKY_VALUE = weighted(
  [6, TROUBLE],
  [3, styled(TROUBLE, SOUND_STYLES)],
  [4, styled(TROUBLE, RISKY_STYLES)],
  [2, NOT_TEXT],
);

const field = (key, value) => value.map((text) => `${key}: ${text}`);
const BOOLEAN = fc.constantFrom('true', 'false', 'True', 'yes', 'no', 'on', '1', '"true"', 'y', '');

const SOUND_FIELD = weighted(
  [3, field('when_to_use', SOUND_VALUE)],
  [1, fc.constantFrom('disable-model-invocation: true', 'user-invocable: false')],
  [2, fc.constantFrom('license: MIT', 'metadata:\n  version: "1"', 'allowed-tools: Read Grep')],
);

const RISKY_FIELD = fc.oneof(
  field('when_to_use', RISKY_VALUE),
  field('disable-model-invocation', BOOLEAN),
  field('user-invocable', BOOLEAN),
  field('argument-hint', fc.constantFrom('[days]', '[a] [b]', '"[days]"', '<file>', '3', '')),
  field('allowed-tools', fc.constantFrom('', '[Read, Grep]', 'Bash(git:*)', '\n  - Read', '[1]')),
  field('paths', fc.constantFrom('"src/**"', '"**"', '**/*.ts', '[a, b]', '""')),
  field('metadata', NOT_TEXT),
  fc.constantFrom(
    ...['metadata:\n\tversion: 1', 'metadata:\n  name: inner', 'metadata:\n  note: a: b'],
    ...['metadata:\n  short-description: [a]', 'metadata: {\n  "a": 1\n}', 'tags: [a,\nb]'],
    ...['description: Said twice.', 'name: twice', 'version: 1\nversion: 2', 'Description: Upper.'],
    ...['# a comment', '', 'stray words', 'key:value', 'a: &x 1\nb: *x', 'b: *missing'],
    ...['<<: {description: Merged.}', 'compatibility: Needs: git', 'constructor: x', 'model: 4'],
  ),
);

const ODD_NAME = fc.constantFrom(
  ...'Tide tide_2 tide.v2 -tide a--b a:b a/b <b> 조수 é 007 1.10 true null 2026-03-01'.split(' '),
  ...'help init skill-creator anthropic-skills "" [a]'.split(' '),
  ...['', 'Tide  Tables', '" padded "', 'n'.repeat(64), 'n'.repeat(65)],
);

const BODY = fc.constantFrom(
  ...['Body.\n', '', '\n# Heading\n\nFirst line.\nSecond <line>.\n\nThird.\nFourth.\n'],
  ...['#tight\n', `\n\n  ${'long '.repeat(30)}\n`, 'Above.\n\n---\n\nBelow.\n'],
);

const fenced = (yaml, body) => `---\n${yaml}\n---\n${body}`;
const RISKY_FRAMING = weighted(
  [4, fc.constant((yaml, body) => fenced(yaml, body).replaceAll('\n', '\r\n'))],
  [
    6,
    fc.constantFrom(
      (yaml, body) => `\ufeff${fenced(yaml, body)}`,
      (yaml, body) => `\n${fenced(yaml, body)}`,
      (yaml, body) => fenced(yaml, body).replaceAll('\n', '\r'),
      (yaml, body) => fenced(`\n${yaml}\n`, body),
      (yaml, body) => fenced(yaml.replace(/^/gm, '  '), body),
      (yaml, body) => `--- \n${yaml}\n---\t\n${body}`,
      (yaml, body) => `---\n${yaml}\n----\n${body}`,
      (yaml, body) => `---\n${yaml}\n${body}`,
      (yaml, body) => `---\n---\n${body}`,
      (yaml) => `---\n${yaml}\n---`,
      (yaml, body) => body,
    ),
  ],
);

const policy = (lines) => `policy:\n  ${lines}\n`;
const OPENAI_YAML = fc.oneof(
  BOOLEAN.map((value) => policy(`allow_implicit_invocation: ${value}`)),
  fc
    .constantFrom('[codex]', '[chatgpt]', '[CHAT]', '[]')
    .map((list) => policy(`products: ${list}`)),
  fc
    .constantFrom('\ufeff', 'interface: text\n', 'other: 1\n', 'interface:\n  display_name: 3\n')
    .map((start) => start + policy('allow_implicit_invocation: false')),
);

/** A skill's files, given its folder's name. `risk` is the percentage of parts that are odd. */
export function skillFiles(risk: number) {
  const parts = fc.record({
    name: sometimes(risk / 3, ODD_NAME),
    omitted: sometimes(risk / 6, fc.constantFrom('name:', 'description:')),
    description: weighted([100 - risk, SOUND_VALUE], [risk, RISKY_VALUE]),
    sound: sometimes(30, SOUND_FIELD),
    risky: sometimes(risk, RISKY_FIELD),
    reversed: fc.boolean(),
    frame: sometimes(risk / 2, RISKY_FRAMING, fenced),
    body: BODY,
    fileName: sometimes(risk / 30, fc.constant('skill.md'), 'SKILL.md'),
    innerFolder: sometimes(risk / 10, fc.constantFrom('examples/inner', '.hidden', 'a/b/c/d/e/f')),
    openaiYaml: sometimes(risk / 6, OPENAI_YAML),
  });
  return parts.map((part) => (folderName: string) => {
    const name = `name: ${part.name ?? folderName}`;
    const fields = [name, `description: ${part.description}`, part.sound, part.risky].filter(
      (line) => line !== undefined && !(part.omitted && line.startsWith(part.omitted)),
    );
    const yaml = (part.reversed ? fields.toReversed() : fields).join('\n');
    return {
      [part.fileName]: part.frame(yaml, part.body),
      ...(part.innerFolder && {
        [`${part.innerFolder}/SKILL.md`]: fenced(
          `name: in-${folderName}\ndescription: An example.`,
          part.body,
        ),
      }),
      ...(part.openaiYaml && { 'agents/openai.yaml': part.openaiYaml }),
    };
  });
}
