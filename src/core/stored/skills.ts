import type { Skill, SkillFile } from '../skill/skill';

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
