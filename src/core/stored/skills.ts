import { sameBytes } from '../shared/bytes';
import { allFilesOf, createId, type Skill, type SkillFile } from '../skill/skill';

/** A skill as it is stored: in the workspace, or with `removedAt` in the trash. */
export interface Kept {
  readonly skill: Skill;
  /** Milliseconds since 1970. */
  readonly removedAt?: number;
}

/** Every format holds one list of files, in which the paths of outside files start with `../`. */
export function isOutside(path: string): boolean {
  return path.startsWith('../');
}

/** The reverse of `allFilesOf`. */
export function assembleSkill(
  { id, folder, emptyFolders }: Pick<Skill, 'id' | 'folder' | 'emptyFolders'>,
  files: readonly SkillFile[],
): Skill {
  return {
    id,
    folder,
    emptyFolders,
    files: files.filter(({ path }) => !isOutside(path)),
    outsideFiles: files.filter(({ path }) => isOutside(path)),
  };
}

/** The same content under ids of its own. */
export function copyOf(skill: Skill, folder = skill.folder): Skill {
  const files = allFilesOf(skill).map((file) => ({ ...file, id: createId() }));
  return assembleSkill({ ...skill, id: createId(), folder }, files);
}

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
