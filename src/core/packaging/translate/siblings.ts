import { asCode } from '../../shared/prose';
import { spliceEdits } from '../../skill/edits';
import { brokenReferencesOf, type Reference } from '../../skill/references';
import { retarget } from '../../skill/rename';
import type { Skill } from '../../skill/skill';
import type { Step } from './draft';

/** The skills in the same package that a skill links to: their folders, and those in the package. */
export type Siblings = ReadonlyMap<string, string>;

/** Each reference of the form `../other/…`, with the folder that it names. */
export function siblingLinksOf(skill: Skill): { reference: Reference; folder: string }[] {
  return brokenReferencesOf(skill).flatMap((reference) => {
    const folder = reference.status === 'outside' && reference.path.split('/')[1];
    return folder ? { reference, folder } : [];
  });
}

/** A link to another skill in the package must follow that skill's folder to its new name. */
export function followSiblings(siblings: Siblings): Step {
  return (draft) => {
    if (siblings.size === 0) return;
    const updates = siblingLinksOf(draft.copy).flatMap(({ reference, folder }) => {
      const renamed = siblings.get(folder) ?? folder;
      const path = `../${renamed}${reference.path.slice(`../${folder}`.length)}`;
      return renamed === folder ? [] : { reference, renamed, path };
    });
    const splices = updates.map(({ reference, path }) => ({
      fileId: reference.file.id,
      splice: retarget(reference, path),
    }));
    draft.edit(spliceEdits(splices));
    for (const name of new Set(updates.map(({ renamed }) => renamed))) {
      draft.changes.push(`Updated the links to ${asCode(name)}, whose folder the package renames.`);
    }
  };
}
