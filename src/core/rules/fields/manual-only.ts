import { FRONTMATTER, OPENAI, valueEdits } from '../../authoring/values';
import { CODEX_POLICY_PATH, MANUAL_ONLY_KEY } from '../../fields/manual-only';
import { fieldOf } from '../../yaml/view';
import { openaiPlace } from '../openai/place';
import type { Rule } from '../rule';
import { spanAt } from '../spans';

export const manualOnly: Rule = {
  id: 'manual-only',
  severity: 'warning',
  finds: "A skill that is kept from the model by one vendor's switch alone.",
  fix: "Sets the other vendor's switch too.",
  *check(subject) {
    const { skill, view, targets } = subject;
    const policy = openaiPlace(skill, CODEX_POLICY_PATH);
    const inCodex = subject.take(
      'ignored-field',
      (cause, target) => target === 'codex' && cause.field === MANUAL_ONLY_KEY,
    );
    // A switch that is set in a file that Codex discards is that file's finding.
    const isDiscarded = subject.peek('openai-yaml-discarded').length > 0;
    if (inCodex.length > 0 && !(isDiscarded && policy?.view.text.includes(CODEX_POLICY_PATH[1]))) {
      const edits = isDiscarded ? [] : valueEdits(skill, OPENAI, CODEX_POLICY_PATH, false);
      yield {
        cause: 'Codex has its own switch for this, in `agents/openai.yaml`.',
        change: 'ignore this key, so the model can invoke the skill by itself',
        advice: 'Set `policy.allow_implicit_invocation: false` there.',
        hits: inCodex,
        range: fieldOf(view, MANUAL_ONLY_KEY)?.range,
        fixes: [edits.length > 0 && { title: "Set Codex's switch too", safe: false, edits }],
        mendedByExport: true,
      };
    }

    const elsewhere = subject.take(
      'ignored-field',
      ({ field }) => field === CODEX_POLICY_PATH.join('.'),
    );
    if (!policy || elsewhere.length === 0) return;
    // claude.ai refuses the key, so with that target it is left to export.
    const edits = targets.includes('claude-ai')
      ? []
      : valueEdits(skill, FRONTMATTER, [MANUAL_ONLY_KEY], true);
    yield {
      cause: 'Only Codex reads this switch.',
      change: 'let the model invoke the skill by itself',
      advice: `Claude Code and Copilot CLI take \`${MANUAL_ONLY_KEY}: true\` in the frontmatter.`,
      hits: elsewhere,
      file: policy.file,
      range: spanAt(policy.view, CODEX_POLICY_PATH),
      fixes: [edits.length > 0 && { title: `Add \`${MANUAL_ONLY_KEY}\``, safe: false, edits }],
      mendedByExport: true,
    };
  },
};
