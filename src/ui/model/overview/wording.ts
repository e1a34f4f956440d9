import type { ClientId } from '../../../core/clients/ids';
import type { Case } from '../../../core/crowding/cases';
import type { Headroom } from '../../../core/crowding/headroom';
import { STAND_INS } from '../../../core/crowding/stand-ins';
import { countOf, formatNumber } from '../../../core/shared/format';

const BY_USAGE = { best: 'if it is used most', worst: 'if it is used least' } as const;
const BY_NAME = { best: 'if its name sorts first', worst: 'if its name sorts last' } as const;

/** What decides between the best case and the worst in a client. */
export function conditionsIn(client: ClientId): Readonly<Record<Case, string>> {
  return client === 'claude-code' ? BY_USAGE : BY_NAME;
}

const KEEPS = {
  whole: 'Fits whole',
  cut: 'Loses no more',
  'name-only': 'Stays listed',
} as const;

/** `others` is the number of other skills in the workspace. */
export function describeHeadroom(client: ClientId, headroom: Headroom, others: number): string {
  const { alone, best, worst } = headroom;
  const conditions = conditionsIn(client);
  const yours = `your ${others === 1 ? 'other skill' : `${formatNumber(others)} other skills`}`;
  const amount = (count: number) =>
    count === STAND_INS.most ? `at least ${count}` : `up to ${count}`;
  const beside = (count: number) => {
    if (others > 0)
      return count === 0 ? `${yours}, but no more` : `${yours} and ${amount(count)} more`;
    return count === 0
      ? 'no other skill'
      : amount(count).replace(/\d+/, countOf(count, 'other skill'));
  };

  if (best < 0) return `${KEEPS[alone]} alone, but not beside ${yours}.`;
  if (worst < 0) return `${KEEPS[alone]} beside ${beside(best)} ${conditions.best}.`;
  const sure = `${KEEPS[alone]} beside ${beside(worst)}`;
  return best === worst ? `${sure}.` : `${sure}; ${amount(best)} ${conditions.best}.`;
}
