import { createFile, createSkill, SKILL_FILE, type Skill } from '../skill/skill';

/** Descriptions are the median length among 2,559 published skills. */
export const STAND_INS = { most: 500, descriptionLength: 234 } as const;

/** Whether the stand-ins' names sort before or after those of the author's skills. */
export type NameOrder = 'first' | 'last';

const ID_PREFIX = 'stand-in:';
const NAME_PREFIXES = { first: '000', last: 'zzz' } as const;

const DESCRIPTION =
  'A stand-in for another installed skill. Its description is of typical length, so it takes as much of the listing as a real one would. It shows what becomes of your skills in a crowd, is not part of the workspace and is never exported.';

// Kept, since what a client makes of a skill is remembered by the record's identity.
const made: Record<NameOrder, Skill[]> = { first: [], last: [] };

/** Valid skills of typical size, which exist only in listings. */
export function standIns(count: number, order: NameOrder): Skill[] {
  const skills = made[order];
  const wanted = Math.max(0, Math.min(count, STAND_INS.most));
  while (skills.length < wanted) {
    const name = `${NAME_PREFIXES[order]}-stand-in-${String(skills.length + 1).padStart(3, '0')}`;
    const file = createFile(SKILL_FILE, `---\nname: ${name}\ndescription: ${DESCRIPTION}\n---\n`);
    skills.push({ ...createSkill(name, [file]), id: ID_PREFIX + name });
  }
  return skills.slice(0, wanted);
}

export function isStandIn(skillId: string): boolean {
  return skillId.startsWith(ID_PREFIX);
}
