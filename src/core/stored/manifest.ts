import * as v from 'valibot';
import { asCode } from '../shared/prose';
import { joinPath } from '../skill/paths';
import type { Skill } from '../skill/skill';
import { clashingPath } from './merge';

/** How backups and share links describe a skill. Each adds its own way to find a file's bytes. */
export const SKILL_ENTRIES = { folder: v.string(), emptyFolders: v.array(v.string()) };
export const FILE_ENTRIES = {
  path: v.string(),
  mode: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0o7777)),
};

/** Whether a path is relative, stays inside its folder and has no `.` or empty segment. */
export function isPlainPath(path: string): boolean {
  return path !== '' && joinPath(path) === path && !/^\.\.(\/|$)|\0/.test(path);
}

/** Why a skill that was described by someone else cannot be laid out as a folder, if it cannot. */
export function layoutFaultOf(skill: Skill): string | undefined {
  if (!isPlainPath(skill.folder) || skill.folder.includes('/')) {
    return `${asCode(skill.folder)} is not a folder name`;
  }
  const paths = skill.files.map(({ path }) => path);
  const escaping = [...paths, ...skill.emptyFolders].find((path) => !isPlainPath(path));
  if (escaping !== undefined) return `${asCode(escaping)} is not a path inside the skill`;
  const clashing = clashingPath(paths);
  return clashing && `${asCode(clashing)} is in it twice`;
}
