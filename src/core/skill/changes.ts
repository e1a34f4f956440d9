import { indexById } from '../shared/collections';
import { allFilesOf, type Skill, type SkillFile, type Skills } from './skill';

/** A skill in which each file that the receiver already has is replaced by its id. */
export interface SkillPatch extends Omit<Skill, 'files' | 'outsideFiles'> {
  readonly files: readonly (SkillFile | string)[];
  readonly outsideFiles: readonly (SkillFile | string)[];
}

/** What turns one set of skills into another, at a cost that follows what changed. */
export interface SkillsPatch {
  readonly changed: readonly SkillPatch[];
  readonly removed: readonly string[];
}

export function changesBetween(before: Skills, after: Skills): SkillsPatch {
  const changed: SkillPatch[] = [];
  for (const skill of after.values()) {
    const known = before.get(skill.id);
    if (known !== skill) changed.push(patchOf(known, skill));
  }
  return { changed, removed: [...before.keys()].filter((id) => !after.has(id)) };
}

/** Updates `library` in place. Unchanged files keep their identity, and so their parsed forms. */
export function applyChanges(library: Map<string, Skill>, changes: SkillsPatch): void {
  for (const id of changes.removed) library.delete(id);
  for (const patch of changes.changed) {
    const known = indexById(allFilesOf(library.get(patch.id)));
    const resolve = (file: SkillFile | string) => {
      const resolved = typeof file === 'string' ? known.get(file) : file;
      if (!resolved) throw new Error(`A change to ${patch.folder} refers to an unknown file.`);
      return resolved;
    };
    const files = patch.files.map(resolve);
    library.set(patch.id, { ...patch, files, outsideFiles: patch.outsideFiles.map(resolve) });
  }
}

function patchOf(known: Skill | undefined, skill: Skill): SkillPatch {
  const knownFiles = new Set(allFilesOf(known));
  const shorten = (file: SkillFile) => (knownFiles.has(file) ? file.id : file);
  return {
    ...skill,
    files: skill.files.map(shorten),
    outsideFiles: skill.outsideFiles.map(shorten),
  };
}
