import { TARGET_IDS, type TargetId } from '../clients/ids';
import { verdictsOf } from '../clients/targets';
import { memoize } from '../shared/memoize';
import type { Skill } from '../skill/skill';
import type { Report } from './finding';
import { RULES } from './registry';
import { runRules } from './run';

/** More of one kind help nobody, and a pathological file could hold millions. */
const MOST_FINDINGS_PER_RULE = 50;

const reportsOf = memoize<Skill, Map<string, Report>>(() => new Map());

/** Every target's verdict, and the findings that concern the chosen ones. */
export function checkSkill(skill: Skill, targets: readonly TargetId[] = TARGET_IDS): Report {
  const reports = reportsOf(skill);
  const key = targets.join();
  let report = reports.get(key);
  if (!report) {
    const findings = runRules(RULES, skill, targets, MOST_FINDINGS_PER_RULE);
    reports.set(key, (report = { verdicts: verdictsOf(skill), findings }));
  }
  return report;
}
