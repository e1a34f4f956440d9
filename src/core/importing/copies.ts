import { sameSkill } from '../skill/equality';
import type { Skill } from '../skill/skill';
import type { ImportedSkill } from './import-tree';

/** A skill in `.agents/skills` often has a copy in `.claude/skills`. Only the first is kept. */
export function withoutCopies(all: readonly ImportedSkill[]) {
  const firstOfShape = new Map<string, Skill>();
  const skills: ImportedSkill[] = [];
  const copies: string[] = [];
  for (const imported of all) {
    const { folder, files } = imported.skill;
    const shape = [folder, ...files.flatMap(({ path, bytes }) => [path, bytes.length])].join('\0');
    const first = firstOfShape.get(shape);
    if (!first) firstOfShape.set(shape, imported.skill);
    const isCopy = first && sameSkill(first, imported.skill);
    if (isCopy) copies.push(imported.path);
    else skills.push(imported);
  }
  return { skills, copies };
}
