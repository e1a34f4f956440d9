import { sameBytes } from '../shared/bytes';
import { allFilesOf, type Skill, type SkillFile } from './skill';

/** Whether two files have the same path, mode and bytes, or are both missing. */
export function sameFile(a: SkillFile | undefined, b: SkillFile | undefined): boolean {
  if (!a || !b) return a === b;
  return a.path === b.path && a.mode === b.mode && sameBytes(a.bytes, b.bytes);
}

/** Whether two skills differ in nothing but ids and order. */
export function sameSkill(a: Skill, b: Skill): boolean {
  const files = allFilesOf(a);
  const others = new Map(allFilesOf(b).map((file) => [file.path, file]));
  return (
    a.folder === b.folder &&
    a.emptyFolders.toSorted().join('\0') === b.emptyFolders.toSorted().join('\0') &&
    files.length === others.size &&
    files.every((file) => sameFile(file, others.get(file.path)))
  );
}
