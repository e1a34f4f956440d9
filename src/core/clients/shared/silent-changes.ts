/** What is lost without any error, in much the same way in every client. */
import { FRONTMATTER_FIELDS } from '../../fields/frontmatter';
import { CODEX_POLICY_PATH, MANUAL_ONLY_KEY } from '../../fields/manual-only';
import { findShellCommands } from '../../invocation/commands';
import { memoize } from '../../shared/memoize';
import { skillFrontmatterOf } from '../../skill/frontmatter';
import type { Skill } from '../../skill/skill';
import { commentAfter } from '../../yaml/edit';
import { valueAt } from '../../yaml/nodes';
import { fieldOf, type YamlView } from '../../yaml/view';
import { booleanOf } from '../claude-code/values';
import { policyOf } from '../codex/openai-yaml';
import type { TargetId } from '../ids';
import type { Cause } from '../problem';

/** Elsewhere, as in `name: x # id`, a comment is most likely meant as one. */
const PROSE_FIELDS = ['description', 'when_to_use', 'argument-hint'];

/** The parts of prose fields that YAML takes for a comment, an anchor or a tag. */
const endangeredIn = memoize((written: YamlView) =>
  PROSE_FIELDS.flatMap((field) => {
    const node = fieldOf(written, field)?.node;
    if (node?.kind !== 'scalar' || node.style !== 'plain') return [];
    const parts: { field: string; text: string; cause: Cause }[] = [];

    // A field that does not parse is taken at face value, so its comment and tag are still in it.
    const comment = commentAfter(written.text, node);
    const text = comment
      ? written.text.slice(comment.from, comment.to)
      : / #.*/.exec(node.source)?.[0];
    if (text) {
      parts.push({ field, text: text.trim(), cause: { kind: 'comment-cuts-value', field } });
    }

    const { anchor, tag = /^!\S+(?= )/.exec(node.source)?.[0] } = node;
    const marker = anchor ? `&${anchor}` : tag;
    const isMeant = anchor ? written.text.includes(`*${anchor}`) : tag?.startsWith('!!');
    if (marker && !isMeant) {
      parts.push({ field, text: marker, cause: { kind: 'marker-cuts-value', field, marker } });
    }
    return parts;
  }),
);

/** The prose that is missing from `values`, which is what the target has read. */
export function lostText(written: YamlView, values: unknown, target: TargetId): Cause[] {
  return endangeredIn(written).flatMap(({ field, text, cause }) => {
    const value = valueAt(values, [field]);
    const isKept = typeof value === 'string' && value.includes(text);
    return isKept || !honours(target, field) ? [] : cause;
  });
}

function honours(target: TargetId, key: string): boolean {
  return FRONTMATTER_FIELDS.some((field) => field.key === key && field.honouredBy.includes(target));
}

/** The fields that change what a skill does or when it is chosen. */
const BEHAVIOUR_FIELDS = [
  ...['when_to_use', 'arguments', 'disallowed-tools', 'model', 'effort'],
  ...['context', 'hooks', 'paths'],
];
const CLAUDE_VARIABLE =
  /\$\{CLAUDE_(?:SKILL_DIR|PROJECT_DIR|SESSION_ID|EFFORT|PLUGIN_ROOT|PLUGIN_DATA)\}/;
const MANUAL_ONLY_IN_CODEX = CODEX_POLICY_PATH.join('.');

const featuresOf = memoize((skill: Skill) => {
  const written = skillFrontmatterOf(skill);
  const valueOf = (key: string) => valueAt(written?.values, [key]);
  const isSet = (value: unknown) => !['', 'inherit'].some((unset) => unset === (value ?? ''));
  const fields = BEHAVIOUR_FIELDS.filter((key) => isSet(valueOf(key)));
  if (!booleanOf(valueOf('user-invocable') ?? true)) fields.push('user-invocable');

  const manualOnly = booleanOf(valueOf(MANUAL_ONLY_KEY)) ? [MANUAL_ONLY_KEY] : [];
  if (!policyOf(skill).modelMayInvoke) manualOnly.push(MANUAL_ONLY_IN_CODEX);

  const body = written?.text.slice(written.bodyStart) ?? '';
  const hasSyntax = CLAUDE_VARIABLE.test(body) || findShellCommands(body).length > 0;
  return { fields, manualOnly, hasSyntax };
});

/** What the skill asks of one vendor's client that this target does not do. */
export function ignoredFeatures(skill: Skill, target: TargetId): Cause[] {
  const { fields, manualOnly, hasSyntax } = featuresOf(skill);
  const ignores = (field: string) =>
    field === MANUAL_ONLY_IN_CODEX ? target !== 'codex' : !honours(target, field);
  // Either vendor's switch says the same, so one that works is enough.
  const switches = manualOnly.every(ignores) ? manualOnly.slice(0, 1) : [];
  const causes = [...switches, ...fields.filter(ignores)].map((field): Cause => ({
    kind: 'ignored-field',
    field,
  }));
  return hasSyntax && target !== 'claude-code' ? [...causes, { kind: 'inert-syntax' }] : causes;
}
