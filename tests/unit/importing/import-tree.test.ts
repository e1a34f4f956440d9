import { describe, expect, test, vi } from 'vitest';
import { withFreeName } from '../../../src/core/importing/clashes';
import { importSources } from '../../../src/core/importing/import-sources';
import { importTree } from '../../../src/core/importing/import-tree';
import { sourcesOf } from '../../../src/core/importing/sources';
import { frontmatterOf } from '../../../src/core/skill/frontmatter';
import { copiesOfNestedSkills } from '../../../src/core/skill/nested';
import { rawZip } from '../../support/raw-zip';
import { rawText, skillOf, validSkillMd } from '../../support/skills';

const TIDES = validSkillMd('tides');
const link = (target) => ({ kind: 'link', target });
const unread = { kind: 'file', read: () => expect.unreachable('This file is not needed.') };

/** Imports `{ path: text or entry }`. */
function run(files, tree = {}) {
  const entries = Object.entries(files).map(([path, content]) =>
    content.kind ? { ...content, path } : { kind: 'file', path, read: () => Buffer.from(content) },
  );
  return importTree({ name: 'kit.zip', kind: 'archive', entries, ...tree });
}

const shapeOf = ({ skills }) =>
  skills.map(({ skill }) => `${skill.folder}: ${skill.files.map(({ path }) => path).join(' ')}`);
const pathsOf = ({ notes }, kind) =>
  notes.flatMap((note) => (note.kind === kind ? note.paths : []));

describe('skills are found', () => {
  test('and one whose file is misnamed is not passed over among them', async () => {
    const { notes } = await run({ 'tides/SKILL.md': TIDES, 'moon/SKILL.md.txt': unread });
    expect(notes.filter(({ isRoutine }) => !isRoutine)).toMatchObject([
      { kind: 'left-out', paths: ['moon/SKILL.md.txt'] },
    ]);
  });

  test('anywhere in a repository, once each, and nothing else is read', async () => {
    const result = await run({
      'kit/README.md': unread,
      'kit/docs/skill.md': '# About skills',
      'kit/node_modules/x/SKILL.md': unread,
      'kit/.agents/skills/tides/SKILL.md': TIDES,
      'kit/.claude/skills/tides/SKILL.md': TIDES,
      'kit/.claude/skills/moon': link('../../skills/moon'),
      'kit/.claude/skills/sun': link('/home/sun'),
      'kit/skill.md': validSkillMd('docs'),
      'kit/skills/moon/skill.md': validSkillMd('moon'),
    });
    expect(shapeOf(result)).toEqual(['tides: SKILL.md', 'moon: skill.md']);
    expect(pathsOf(result, 'left-out')).toEqual([
      'kit/.claude/skills/sun → /home/sun',
      'kit/node_modules',
      'kit/.claude/skills/tides',
      'kit/README.md',
      'kit/docs/skill.md',
      'kit/skill.md',
    ]);
  });

  test('without debris, with composed names, and with private files for export to hold back', async () => {
    const result = await run({
      'tides/SKILL.md': TIDES,
      ['tides/항구.md'.normalize('NFD')]: '',
      'tides/.env': '',
      'tides/.git/HEAD': unread,
      'tides/.DS_Store': unread,
      'tides/assets': { kind: 'folder' },
      '__MACOSX/tides/._SKILL.md': unread,
    });
    expect(shapeOf(result)).toEqual(['tides: .env SKILL.md 항구.md']);
    expect(result.skills[0].skill.emptyFolders).toEqual(['assets']);
    expect(pathsOf(result, 'left-out')).toEqual(['tides/.git', 'tides/.DS_Store', '__MACOSX']);
  });

  test('inside other skills, where they stay', async () => {
    const result = await run({ 'tides/SKILL.md': TIDES, 'tides/examples/demo/SKILL.md': '' });
    expect(shapeOf(result)).toEqual(['tides: SKILL.md examples/demo/SKILL.md']);
    expect(pathsOf(result, 'found')).toEqual(['tides/examples/demo/SKILL.md']);
    const copies = copiesOfNestedSkills(result.skills[0].skill).map((skill) => ({ skill }));
    expect(shapeOf({ skills: copies })).toEqual(['demo: SKILL.md']);
  });

  test.each([
    [{ 'SKILL.md': TIDES }, {}, 'tides'],
    [{ 'SKILL.md': '# No name' }, { name: 'moon (2).skill' }, 'moon'],
    [{ 'SKILL.md': validSkillMd('../up') }, {}, 'kit'],
    [{ 'SKILL.md': TIDES }, { name: 'on-disk', kind: 'folder' }, 'on-disk'],
    [{ 'tide-skill-main/SKILL.md': TIDES }, {}, 'tides'],
    [{ 'other/SKILL.md': TIDES }, {}, 'other'],
    [{ '__proto__/SKILL.md': TIDES }, {}, '__proto__'],
  ])('and get a folder name, in case %#', async (files, tree, folder) => {
    expect(shapeOf(await run(files, tree))).toEqual([`${folder}: SKILL.md`]);
  });

  test.each([
    [{ 'a/README.md': '' }, '`kit.zip` holds no skill: there is no `SKILL.md`'],
    [{ 'a/SKILL.md.txt': '' }, '`a/SKILL.md.txt`, which must be named `SKILL.md`'],
    [{ 'tides.zip': '' }, 'the archive `tides.zip`'],
    [{ 'a/SKILL.md': link('/home/a.md') }, 'a link that leads out'],
  ])('or the message says why not, in case %#', async (files, message) => {
    await expect(run(files)).rejects.toThrow(message);
  });
});

describe('symbolic links', () => {
  test('become real files, and are never followed out, in a loop or to a secret', async () => {
    const result = await run({
      '.env': 'KEY=1',
      'units.md': 'Metres',
      'shared/a.md': link('../units.md'),
      'tides/SKILL.md': TIDES,
      'tides/docs': link('../shared'),
      'tides/absolute': link('/units.md'),
      'tides/above': link('../../units.md'),
      'tides/itself': link('itself'),
      'tides/parent': link('..'),
      'tides/notes.md': link('../.env'),
    });
    expect(shapeOf(result)).toEqual(['tides: SKILL.md docs/a.md']);
    expect(rawText(result.skills[0].skill, 'docs/a.md')).toBe('Metres');
    expect(pathsOf(result, 'left-out')).toEqual([
      'tides/above → ../../units.md',
      'tides/absolute → /units.md',
      'tides/itself → itself',
      'tides/parent → ..',
      'tides/notes.md',
    ]);
  });

  test('cannot multiply an import past its limits', async () => {
    const levels = Array.from({ length: 20 }, (_, level) =>
      ['a', 'b'].map((name) => [`${level}/${name}`, link(`../${level + 1}`)]),
    );
    const files = { ...Object.fromEntries(levels.flat()), '0/SKILL.md': TIDES, '20/x': '' };
    await expect(run(files)).rejects.toThrow('more than 60,000 entries');
  });
});

test('a link to a private file is not said to have been copied', async () => {
  const result = await run({ 'tides/SKILL.md': TIDES, 'tides/a.txt': link('../.env'), '.env': '' });
  expect([pathsOf(result, 'corrected'), pathsOf(result, 'left-out')]).toEqual([
    [],
    ['tides/a.txt'],
  ]);
});

test('files that a skill links to outside its folder are kept aside, unless private', async () => {
  const body = '[a](../shared/units.md) [b](../.env) [c](../../none.md)';
  const { skills } = await run({
    'tides/SKILL.md': validSkillMd('tides', { body }),
    'shared/units.md': 'Metres',
    '.env': '',
  });
  expect(skills[0].skill.outsideFiles.map(({ path }) => path)).toEqual(['../shared/units.md']);
});

test('commands become skills, and keep their words', async () => {
  const result = await run({
    'app/.claude/commands/git/Fix Issue.md': '\n# Fix: issue $ARGUMENTS\r\n',
    'app/.claude/commands/ship.md': '---\ndescription: Ships it # soon\n---\nGo.\n',
    'app/docs/commands/list.md': unread,
    'kit/.claude-plugin/plugin.json': '{}',
    'kit/commands/brew.md': 'Brew.',
  });
  const skills = result.skills.map(({ skill }) => skill);
  expect(skills.map(({ files }) => frontmatterOf(files[0]).values)).toEqual([
    { name: 'git-fix-issue', description: 'Fix: issue $ARGUMENTS' },
    { name: 'ship', description: 'Ships it' },
    { name: 'brew', description: 'Brew.' },
  ]);
  expect(rawText(skills[0])).toContain('# Fix: issue $ARGUMENTS\r\n');
  expect(rawText(skills[1])).toContain('Ships it # soon\n');
});

test('a manifest gives the details of the plugin, or of the marketplace that holds several', async () => {
  const manifest = { name: 'sea', author: { name: 'Ada' }, interface: { defaultPrompt: ['Go'] } };
  const plugin = {
    'sea/.codex-plugin/plugin.json': `\uFEFF${JSON.stringify(manifest)}`,
    'sea/skills/tides/SKILL.md': TIDES,
    '.claude-plugin/marketplace.json': '{"name": "market", "owner": {"name": "Bo"}}',
  };
  expect((await run(plugin)).plugin).toEqual({ name: 'sea', author: 'Ada', defaultPrompt: 'Go' });
  const two = { ...plugin, 'sky/.claude-plugin/plugin.json': '{}' };
  expect((await run(two)).plugin).toEqual({ name: 'market', author: 'Bo' });
  const broken = await run({ ...plugin, 'sea/.codex-plugin/plugin.json': '{' });
  expect(pathsOf(broken, 'left-out')).toContain('sea/.codex-plugin/plugin.json');
});

describe('files picked together', () => {
  const pick = async (...files) =>
    importSources(await sourcesOf(files.map(([name, data]) => ({ name, blob: new Blob([data]) }))));
  const moon = ['moon.skill', rawZip([['moon/SKILL.md', validSkillMd('moon')]])];

  test('form one skill around a lone SKILL.md', async () => {
    const result = await pick(['SKILL (1).md', TIDES], ['ports.md', ''], moon);
    expect(shapeOf(result)).toEqual(['tides: SKILL.md ports.md', 'moon: SKILL.md']);
  });

  test('are each a skill if they read as one, and the rest is named', async () => {
    const result = await pick(['a.md', TIDES], ['b.md', '---\ndescription: B\n---'], ['c.png', '']);
    expect(shapeOf(result)).toEqual(['tides: SKILL.md', 'b: SKILL.md']);
    expect(result.notes[0].message).toContain('`c.png` holds no skill');
  });

  test.each([
    ['logo.png', 'PNG', 'Add files'],
    ['form.docx', rawZip([['word/document.xml', '']]), 'Add files'],
    ['tides.tar.gz', 'gzip', 'Unpack it'],
  ])('%s alone is refused with what to do', async (name, data, advice) => {
    await expect(pick([name, data])).rejects.toThrow(advice);
  });

  test('may be a zip that has lost its extension', async () => {
    expect(shapeOf(await pick(['download', moon[1]]))).toEqual(['moon: SKILL.md']);
  });

  test('are refused together', async () => {
    await expect(pick(moon, ['bad.zip', 'no'])).rejects.toThrow('`bad.zip` is not a zip');
    await expect(pick(['README.md', '# Hi'])).rejects.toThrow('`README.md` holds no skill');
  });
});

test('a free name is numbered, fits the limit and reaches the `name` field', () => {
  const renamed = withFreeName(skillOf('tides'), new Set(['tides', 'tides-2']));
  expect([renamed.folder, rawText(renamed)]).toEqual(['tides-3', validSkillMd('tides-3')]);
  expect(withFreeName(skillOf('a'.repeat(64)), new Set()).folder).toBe(`${'a'.repeat(62)}-2`);
});

test('many skills of one name each cost one try', () => {
  const taken = new Set(['tides']);
  const tries = vi.spyOn(taken, 'has');
  const folders = Array.from({ length: 50 }, () => withFreeName(skillOf('tides'), taken).folder);
  expect([folders.at(-1), tries.mock.calls.length]).toEqual(['tides-51', 50]);
});
