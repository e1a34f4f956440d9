import type { Installed } from '../clients/client';
import { crowd } from './crowd';

/**
 * What an author cannot know of a user's set-up: which skills they use, and what their other skills
 * are called. At best this skill is used most and its name sorts before the stand-ins'. At worst
 * it alone has never been used, and its name sorts after theirs.
 */
export type Case = 'best' | 'worst';

const USED_ONCE = { count: 1, daysAgo: 0 };
const USED_MOST = { count: Number.MAX_SAFE_INTEGER, daysAgo: 0 };

/** What is installed in one case, with a number of stand-ins. */
export function installedIn(
  which: Case,
  installed: readonly Installed[],
  skillId: string,
  standInCount: number,
): Installed[] {
  if (which === 'best') {
    return crowd(installed, standInCount, 'last').map((item) =>
      item.skill.id === skillId ? { ...item, usage: USED_MOST } : item,
    );
  }
  return crowd(installed, standInCount, 'first').map((item) => {
    if (item.skill.id === skillId) return { ...item, usage: undefined };
    return item.usage?.count ? item : { ...item, usage: USED_ONCE };
  });
}
