import { knownNamesOf, withFreeName } from '../../core/importing/clashes';
import { countOf } from '../../core/shared/format';
import type { Skill } from '../../core/skill/skill';
import type { ClashChoice } from '../../core/stored/restore-plan';
import { mapPaced, nextTask } from '../../workers/pacing';
import { loneExample } from '../example';
import { history } from '../history.svelte';
import { library } from '../library.svelte';
import { selection } from '../selection.svelte';
import { workspaceLoaded } from '../storage/open.svelte';

export interface Clashes {
  /** The names that both the workspace and the import have, one for each imported skill. */
  readonly names: readonly string[];
  /** The ids of the skills that have them, on each side. */
  readonly ids: { readonly imported: ReadonlySet<string>; readonly existing: ReadonlySet<string> };
  /** Every name on either side. */
  readonly taken: ReadonlySet<string>;
}

export interface Added {
  /** Under the names that they got. */
  readonly skills: readonly Skill[];
  readonly replacedExample: boolean;
}

export async function findClashes(skills: readonly Skill[]): Promise<Clashes> {
  await workspaceLoaded();
  const named = (skill: Skill) => ({ id: skill.id, names: knownNamesOf(skill) });
  const imported = await mapPaced(skills, named);
  const existing = await mapPaced(loneExample() ? [] : library.skills.values(), named);
  const importedNames = new Set(imported.flatMap(({ names }) => names));
  const existingNames = new Set(existing.flatMap(({ names }) => names));
  const idsAmong = (side: typeof imported, others: ReadonlySet<string>) =>
    new Set(side.filter(({ names }) => names.some((name) => others.has(name))).map(({ id }) => id));
  return {
    names: imported.flatMap(({ names }) => names.find((name) => existingNames.has(name)) ?? []),
    ids: {
      imported: idsAmong(imported, existingNames),
      existing: idsAmong(existing, importedNames),
    },
    taken: new Set([...importedNames, ...existingNames]),
  };
}

/**
 * Adds skills as one undoable step and opens the first.
 * @param renamed The side that gets new names when both are kept.
 */
export async function addSkills(
  skills: readonly Skill[],
  { ids, taken }: Clashes,
  choice: ClashChoice,
  renamed: keyof Clashes['ids'],
): Promise<Added> {
  const names = new Set(taken);
  const rename = (skill: Skill) =>
    choice === 'keep-both' && ids[renamed].has(skill.id) ? withFreeName(skill, names) : skill;
  const added = await mapPaced(skills, rename);
  // Not paced: the user could type in one of these between its renaming and the commit.
  const existing = [...ids.existing].flatMap((id) => library.skills.get(id) ?? []);
  const moved = existing.map(rename).filter((skill) => skill !== library.skills.get(skill.id));

  const [first] = added;
  const what = first && added.length === 1 ? first.folder : countOf(added.length, 'skill');
  const example = loneExample();
  const remove = choice === 'replace' ? [...ids.existing] : [];
  library.commit(`import ${what}`, { put: [...moved, ...added], remove });
  const step = history.latestStep;
  // Drawing the tree and opening the editor would together block the page.
  await nextTask();
  // Export would otherwise act on skills that were ticked before, and not on the open one.
  selection.check([]);
  if (first) selection.open(first.id);
  return { skills: added, replacedExample: !!example && (await removeWithin(step, example)) };
}

/**
 * Removes the example as a part of an undo step, unless the user has done something since.
 * In that step's own task, its going would have opened the next skill at once.
 */
async function removeWithin(step: number, example: Skill): Promise<boolean> {
  await nextTask();
  if (step !== history.latestStep || example !== library.skills.get(example.id)) return false;
  library.commit('delete the example', { remove: [example.id] });
  history.joinLatest();
  return true;
}
