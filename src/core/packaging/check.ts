import type { TargetId } from '../clients/ids';
import { checkSkill } from '../rules/check';
import type { Finding } from '../rules/finding';
import { fileAt } from '../skill/skill';
import type { Remark, Spot } from './plan';
import { sourceSpot, spotIn } from './spots';
import type { Draft, Step } from './translate/draft';

/** Rules whose findings the translation steps give in their own words. */
const TOLD_BY_STEPS = ['credential', 'manual-only'];

/**
 * Checks the finished copy with the rules that the editor uses. What a reader refuses stops the
 * export. Only a skill that is valid, and that other readers of the package take, may go on
 * without that reader, and then only with consent.
 */
export function checkCopy(readers: readonly TargetId[]): Step {
  return (draft) => {
    const { verdicts, findings } = checkSkill(draft.copy, readers);
    const isUsable =
      verdicts.spec !== 'rejected' &&
      readers.some((reader) => reader !== 'spec' && verdicts[reader] !== 'rejected');
    const told = [...draft.blockers, ...draft.questions, ...draft.notes];

    for (const [index, finding] of findings.entries()) {
      const { rule, severity, rejectedBy } = finding;
      if (severity === 'info') continue;
      const remark = remarkOf(draft, finding, readers);
      if (rejectedBy.length === 0) {
        if (!isTold(rule, remark, told)) draft.notes.push(remark);
      } else if (isUsable) {
        draft.ask('loss', `${rule}:${index}`, remark.message, remark.spot);
      } else {
        draft.blockers.push(remark);
      }
    }
  };
}

/** Stops the export on some of a target's findings, where its verdict alone would not. */
export function stopOn(target: TargetId, stops: (finding: Finding) => boolean): Step {
  return (draft) => {
    for (const finding of checkSkill(draft.copy, [target]).findings.filter(stops)) {
      draft.blockers.push(remarkOf(draft, finding, [target]));
    }
  };
}

function isTold(rule: string, { message, spot }: Remark, told: readonly Remark[]): boolean {
  const isSameKey = (other: Remark) =>
    rule === 'unsupported-field' && other.spot?.range?.from === spot?.range?.from;
  return TOLD_BY_STEPS.includes(rule) || told.some((it) => it.message === message || isSameKey(it));
}

/** A finding about the copy, placed in the source, whose text and paths may differ. */
function remarkOf(
  { source, copy }: Draft,
  { rule, message, file, range }: Finding,
  readers: readonly TargetId[],
): Remark & { spot: Spot } {
  const translated = fileAt(copy, file);
  const { path } = sourceSpot(source, translated);
  if (translated?.bytes === fileAt(source, path)?.bytes) {
    return { message, spot: spotIn(source, path, range) };
  }
  const alike = checkSkill(source, readers).findings.filter(
    (finding) => finding.rule === rule && finding.file === path,
  );
  const same = alike.find((finding) => finding.message === message) ?? alike[0];
  return { message, spot: spotIn(source, path, same?.range) };
}
