import { FRONTMATTER, OPENAI, valueEdits } from '../../authoring/values';
import { fieldOf } from '../../yaml/view';
import { openaiPlace } from '../openai/place';
import type { Rule } from '../rule';
import { spanAt } from '../spans';

const SWITCH = 'disable-model-invocation';
const POLICY = ['policy', 'allow_implicit_invocation'] as const;

export const manualOnly: Rule = {
  id: 'manual-only',
  severity: 'warning',
  finds: "A skill that is kept from the model by one vendor's switch alone.",
  fix: "Sets the other vendor's switch too.",
  *check(subject) {
    const { skill, view, targets } = subject;
    const policy = openaiPlace(skill, POLICY);
    const inCodex = subject.take(
      'ignored-field',
      (cause, target) => target === 'codex' && cause.field === SWITCH,
    );
    // A switch that is set in a file that Codex discards is that file's finding.
    const isDiscarded = subject.peek('openai-yaml-discarded').length > 0;
    if (inCodex.length > 0 && !(isDiscarded && policy?.view.text.includes(POLICY[1]))) {
      const edits = isDiscarded ? [] : valueEdits(skill, OPENAI, POLICY, false);
      yield {
        cause: 'Codex has its own switch for this, in `agents/openai.yaml`.',
        change: 'ignore this key, so the model can invoke the skill by itself',
        advice: 'Set `policy.allow_implicit_invocation: false` there.',
        hits: inCodex,
        range: fieldOf(view, SWITCH)?.range,
        fixes: [edits.length > 0 && { title: "Set Codex's switch too", safe: false, edits }],
        mendedByExport: true,
      };
    }

    const elsewhere = subject.take('ignored-field', ({ field }) => field === POLICY.join('.'));
    if (!policy || elsewhere.length === 0) return;
    // claude.ai refuses the key, so with that target it is left to export.
    const edits = targets.includes('claude-ai')
      ? []
      : valueEdits(skill, FRONTMATTER, [SWITCH], true);
    yield {
      cause: 'Only Codex reads this switch.',
      change: 'let the model invoke the skill by itself',
      advice: `Claude Code and Copilot CLI take \`${SWITCH}: true\` in the frontmatter.`,
      hits: elsewhere,
      file: policy.file,
      range: spanAt(policy.view, POLICY),
      fixes: [edits.length > 0 && { title: `Add \`${SWITCH}\``, safe: false, edits }],
      mendedByExport: true,
    };
  },
};
