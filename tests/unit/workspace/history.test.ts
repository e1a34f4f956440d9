import { beforeEach, describe, expect, it } from 'vitest';
import { History } from '../../../src/workspace/history.svelte';
import { Library } from '../../../src/workspace/library.svelte';
import { rawText, skillOf } from '../../support/skills';

describe('the undo history', () => {
  let library, history, skill, fileId;
  const text = () => rawText(library.skills.get(skill.id));
  const type = (at, insert) => library.type(skill.id, fileId, [{ from: at, to: at, insert }]);
  const replace = (from, to, insert) =>
    library.edit('fix', skill.id, [{ kind: 'splice', fileId, splices: [{ from, to, insert }] }]);

  beforeEach(() => {
    library = new Library();
    history = new History(library);
    skill = skillOf('tides', { 'SKILL.md': 'one\r\ntwo\r\nthree\r\n', 'notes.md': 'Notes' });
    fileId = skill.files[0].id;
    library.place('storage', [{ id: skill.id, skill }]);
  });

  it('has nothing to undo after loading or typing', () => {
    type(0, 'zero ');
    expect(history.undo()).toBe(false);
    expect(text()).toBe('zero one\r\ntwo\r\nthree\r\n');
  });

  it.each([
    ['before', 0, 'Xone\r\ntwo\r\nthree\r\n', 'Xone\r\n2\r\nthree\r\n'],
    ['after', 8, 'one\r\ntwo\r\nthXree\r\n', 'one\r\n2\r\nthXree\r\n'],
  ])('keeps what was typed %s a fix through undo and redo', (_, at, undone, redone) => {
    replace(4, 7, '2');
    type(at, 'X');
    history.undo();
    expect(text()).toBe(undone);
    history.redo();
    expect(text()).toBe(redone);
  });

  it('keeps what was typed inside a fix', () => {
    replace(4, 7, '2222');
    type(6, 'X');
    history.undo();
    expect(text()).toBe('one\r\n22X22\r\nthree\r\n');
  });

  it('keeps what was typed in one file while it brings back another', () => {
    library.edit('delete', skill.id, [{ kind: 'remove', fileId: skill.files[1].id }]);
    type(0, 'X');
    history.undo();
    expect(text()).toMatch(/^Xone/);
    expect(rawText(library.skills.get(skill.id), 'notes.md')).toBe('Notes');
  });

  it('removes an undone new file only if it holds no typing', () => {
    const create = (path) => ({ kind: 'create', path, bytes: new Uint8Array() });
    library.edit('new files', skill.id, [create('typed.md'), create('emptied.md')]);
    const [typed, emptied] = library.skills.get(skill.id).files.slice(-2);
    for (const { id } of [typed, emptied]) {
      library.type(skill.id, id, [{ from: 0, to: 0, insert: 'X' }]);
    }
    library.type(skill.id, emptied.id, [{ from: 0, to: 1, insert: '' }]);
    history.undo();
    const undone = library.skills.get(skill.id);
    expect(undone.files.map(({ path }) => path)).toEqual(['SKILL.md', 'notes.md', 'typed.md']);
    expect(rawText(undone, 'typed.md')).toBe('X');
  });

  it('moves a deleted skill to the trash, and out of it on undo', () => {
    library.commit('delete', { remove: [skill.id] });
    expect([library.skills.size, library.trash.get(skill.id).skill]).toEqual([0, skill]);
    history.undo();
    expect([library.skills.get(skill.id), library.trash.size]).toEqual([skill, 0]);
  });

  it('trashes an undone new skill only if it was typed in', () => {
    const [untouched, typed] = [skillOf('a'), skillOf('b')];
    library.commit('import', { put: [untouched, typed] });
    library.type(typed.id, typed.files[0].id, [{ from: 0, to: 0, insert: 'X' }]);
    history.undo();
    expect([...library.trash.keys()]).toEqual([typed.id]);
    history.redo();
    expect(rawText(library.skills.get(typed.id))).toMatch(/^X---/);
  });

  it('does not undo over what another tab wrote', () => {
    replace(0, 3, '1');
    const theirs = { ...library.skills.get(skill.id), folder: 'theirs' };
    library.place('storage', [{ id: skill.id, skill: theirs }]);
    expect(history.undo()).toBe(false);
  });

  it('does not undo past a step that another tab has made final', () => {
    const [other, unrelated] = [skillOf('moon'), skillOf('wind')];
    library.commit('new skill', { put: [unrelated] });
    library.place('storage', [{ id: other.id, skill: other }]);
    library.commit('rename', { put: [{ ...other, folder: 'moons' }] });
    const [main, notes] = skill.files;
    const moved = { ...library.skills.get(other.id), files: [...other.files, notes] };
    library.commit('move', { put: [{ ...skill, files: [main] }, moved] });

    library.place('storage', [{ id: skill.id, skill: { ...skill, folder: 'x', files: [main] } }]);
    expect(history.undoLabel).toBe('new skill');
    while (history.undo());
    expect(rawText(library.skills.get(other.id), 'notes.md')).toBe('Notes');
  });
});
