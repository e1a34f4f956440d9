import { listOfTargets, type TargetId } from '../clients/ids';
import { asCode } from '../shared/prose';
import type { Draft } from './rule';
import type { Hit } from './subject';

/** The author's text as code on one line, shortened if it is long. */
export function excerpt(text: string, longest = 80): string {
  const start = text.slice(0, longest).toWellFormed();
  return asCode(start.replace(/\p{Cc}+/gu, ' ') + (text.length > longest ? '…' : ''));
}

/** What a parsed YAML value is, as it is named in a sentence. */
export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (value instanceof Date) return 'a date';
  if (typeof value === 'string') return 'text';
  return typeof value === 'object' ? 'a map' : `a ${typeof value}`;
}

/** What each target will do, worst first. A target that is hit twice is named once. */
export function describeOutcome(
  hits: readonly Hit[],
  change: Draft['change'] = 'read it differently',
): string {
  const named = new Set<TargetId>();
  const say = (applies: (hit: Hit) => boolean, sentence: (names: string) => string) => {
    const targets = hits.filter((hit) => applies(hit) && !named.has(hit.target));
    for (const { target } of targets) named.add(target);
    return targets.length > 0 ? [sentence(listOfTargets(targets.map(({ target }) => target)))] : [];
  };
  const rejects = (id: TargetId) => (hit: Hit) => hit.effect === 'rejected' && hit.target === id;
  const changeOf = (hit: Hit) => (typeof change === 'string' ? change : change(hit));
  const isUnknown = (hit: Hit) => hit.effect === 'unknown';

  const refusals = [
    ...say(rejects('spec'), () => 'The spec forbids this'),
    ...say(rejects('claude-ai'), (name) => `${name} will refuse the upload`),
    ...say(
      ({ effect }) => effect === 'rejected',
      (names) => `${names} will skip the skill`,
    ),
  ];
  return [
    ...(refusals.length > 0 ? [refusals.join('; ')] : []),
    ...[...new Set(hits.map(changeOf))].flatMap((phrase) =>
      say(
        (hit) => hit.effect === 'changed' && changeOf(hit) === phrase,
        (names) => `${names} will ${phrase}`,
      ),
    ),
    ...say(
      (hit) => isUnknown(hit) && hit.evidence.kind === 'reported',
      (names) => `An unconfirmed report says that it fails in ${names}`,
    ),
    ...say(
      (hit) => isUnknown(hit) && hit.target === 'spec',
      () => 'The spec leaves this open',
    ),
    ...say(isUnknown, (names) => `What ${names} will do is not known`),
    ...say(
      ({ effect }) => effect === 'repaired',
      (names) => `${names} will cope with it`,
    ),
  ]
    .map((sentence) => `${sentence}.`)
    .join(' ');
}
