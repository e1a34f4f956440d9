import { describeEvidence } from '../clients/evidence';
import { TARGET_IDS, type TargetId } from '../clients/ids';
import { messageOf } from '../shared/format';
import { asCode } from '../shared/prose';
import type { Skill } from '../skill/skill';
import { lineAt, textOf } from '../skill/text';
import type { Finding, Severity } from './finding';
import type { Draft, Rule } from './rule';
import { Subject, type Hit } from './subject';
import { describeOutcome } from './wording';

/** Runs rules in order, and lists at most `limit` findings of each. */
export function runRules(
  rules: readonly Rule[],
  skill: Skill,
  targets: readonly TargetId[],
  limit = Infinity,
): Finding[] {
  const subject = new Subject(skill, inOrder(targets));
  const findings: Finding[] = [];
  for (const rule of rules) {
    const add = (draft: Draft) => findings.push(findingOf(rule, draft, subject));
    try {
      let count = 0;
      for (const draft of rule.check(subject)) {
        if (!concerns(draft, subject.targets)) continue;
        if (++count > limit) {
          const cause = `Only the first ${limit} findings of ${asCode(rule.id)} are listed.`;
          add({ cause, advice: 'Mend these to see the rest.', severity: 'info', file: draft.file });
          break;
        }
        add(draft);
      }
    } catch (error) {
      add({
        cause: `The rule ${asCode(rule.id)} failed on this skill: ${asCode(messageOf(error))}.`,
        advice: 'What it looks for may have gone unnoticed. The other rules ran.',
        severity: 'warning',
      });
    }
  }
  return findings.sort(bySeverityAndPosition);
}

const RANKS: Readonly<Record<Severity, number>> = { error: 0, warning: 1, info: 2 };

export function bySeverityAndPosition(a: Finding, b: Finding): number {
  return (
    RANKS[a.severity] - RANKS[b.severity] ||
    Number(a.file > b.file) - Number(a.file < b.file) ||
    (a.range?.from ?? -1) - (b.range?.from ?? -1)
  );
}

function concerns({ hits, targets }: Draft, chosen: readonly TargetId[]): boolean {
  if (hits?.length) return true;
  return targets ? targets.some((target) => chosen.includes(target)) : !hits;
}

function findingOf(rule: Rule, draft: Draft, subject: Subject): Finding {
  const { hits = [], file = subject.main, range } = draft;
  const harmed = hits.filter(({ effect }) => effect !== 'repaired');
  const affected = harmed.length > 0 ? harmed : hits;
  const rejectedBy = targetsOf(hits.filter(({ effect }) => effect === 'rejected'));
  const evidence = hits.length > 0 ? affected.map((hit) => hit.evidence) : (draft.evidence ?? []);
  const fixes = (draft.fixes ?? []).filter((fix) => fix !== undefined && fix !== false);
  const source = range && textOf(file);

  let severity = draft.severity ?? (rule.severity === 'info' ? 'info' : 'warning');
  if (hits.length > 0) severity = harmed.length > 0 ? 'warning' : 'info';
  if (rejectedBy.length > 0) severity = 'error';

  return {
    rule: rule.id,
    severity,
    message: [draft.cause, describeOutcome(hits, draft.change), draft.advice]
      .filter(Boolean)
      .join(' '),
    targets:
      hits.length > 0
        ? targetsOf(affected)
        : subject.targets.filter((target) => draft.targets?.includes(target)),
    rejectedBy,
    evidence: [...new Map(evidence.map((item) => [describeEvidence(item), item])).values()],
    file: file.path,
    line: source ? lineAt(source, range.from) : 1,
    range: range && { from: range.from, to: range.to },
    mendedByExport:
      draft.mendedByExport ?? (rule.appliesOnExport === true && fixes.some(({ safe }) => safe)),
    fixes,
  };
}

function targetsOf(hits: readonly Hit[]): TargetId[] {
  return inOrder(hits.map(({ target }) => target));
}

function inOrder(targets: readonly TargetId[]): TargetId[] {
  return TARGET_IDS.filter((target) => targets.includes(target));
}
