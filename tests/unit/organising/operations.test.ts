import { describe, expect, it } from 'vitest';
import { pathProblem } from '../../../src/core/organising/names';
import {
  addFile,
  addFolder,
  copyPath,
  duplicateSkill,
  movePath,
  removePath,
} from '../../../src/core/organising/operations';
import { rawText, skillOf, validSkillMd } from '../../support/skills';

const tides = skillOf('tides', {
  'SKILL.md': validSkillMd('tides', { body: 'See [ports](docs/ports.md).\n' }),
  'docs/ports.md': '# Ports\n',
  'run.sh': { content: '#!/bin/sh\n', mode: 0o755 },
});
const pathsOf = (skill) => skill.files.map(({ path }) => path);

describe('organising a skill', () => {
  it('moves a folder with its links and the empty folders in it', () => {
    const moved = movePath(addFolder(tides, 'docs/maps'), 'docs', 'references');
    expect(pathsOf(moved)).toEqual(['SKILL.md', 'references/ports.md', 'run.sh']);
    expect(moved.emptyFolders).toEqual(['references/maps']);
    expect(rawText(moved)).toContain('[ports](references/ports.md)');
  });

  it('keeps a folder whose last file leaves, until a file fills it again', () => {
    const emptied = removePath(tides, 'docs/ports.md');
    expect(emptied.emptyFolders).toEqual(['docs']);
    expect(movePath(tides, 'docs/ports.md', 'ports.md').emptyFolders).toEqual(['docs']);
    expect(addFile(emptied, 'docs/new.md').emptyFolders).toEqual([]);
    expect(removePath(emptied, 'docs').emptyFolders).toEqual([]);
  });

  it('copies a file to another skill with its mode and an id of its own', () => {
    const copy = copyPath(tides, 'run.sh', skillOf('moon'), 'scripts/run.sh').files[1];
    expect(copy).toMatchObject({ path: 'scripts/run.sh', mode: 0o755 });
    expect(copy.id).not.toBe(tides.files[2].id);
  });

  it('gives a duplicate its new name, and shares no id with the original', () => {
    const copy = duplicateSkill(tides, 'tides-2');
    expect([copy.folder, rawText(copy).split('\n')[1]]).toEqual(['tides-2', 'name: tides-2']);
    const ids = [tides, copy].flatMap((skill) => [skill.id, ...skill.files.map(({ id }) => id)]);
    expect(new Set(ids).size).toBe(8);
  });

  it.each([
    ['', undefined, /Enter a name/],
    ['../out.md', undefined, /`\.\.` cannot be a name/],
    ['a\\b.md', undefined, /slash/],
    ['skill.md', undefined, /`SKILL.md` already exists/],
    ['run.sh/inner.md', undefined, /is a file/],
    ['Docs/new.md', undefined, /named `docs`/],
    ['docs/inner', 'docs', /into itself/],
    ['가'.repeat(86), undefined, /255 bytes/],
  ])('refuses the path %j', (path, from, problem) => {
    expect(pathProblem(tides, path, from)).toMatch(problem);
  });

  it('lets a rename change only the case', () => {
    expect(pathProblem(tides, 'docs/Ports.md', 'docs/ports.md')).toBeUndefined();
  });
});
