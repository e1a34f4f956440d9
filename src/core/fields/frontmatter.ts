import { TARGET_IDS } from '../clients/ids';
import { SPEC_LIMITS } from '../clients/spec/facts';
import type { Field } from './field';

/** The six fields of the specification. claude.ai refuses every other key. */
export const PORTABLE_FIELDS: readonly Field[] = [
  {
    key: 'name',
    label: 'Name',
    type: 'text',
    meaning:
      'What the skill is called: lowercase letters, digits and hyphens, the same as its folder. Claude Code goes by the folder and takes a different name as an alias.',
    honouredBy: TARGET_IDS,
    required: true,
    maxLength: SPEC_LIMITS.name,
  },
  {
    key: 'description',
    label: 'Description',
    type: 'text',
    meaning: 'What the skill does and when to use it. A model chooses the skill by this text.',
    honouredBy: TARGET_IDS,
    required: true,
    maxLength: SPEC_LIMITS.description,
  },
  {
    key: 'license',
    label: 'Licence',
    type: 'text',
    meaning: 'The name of a licence, or of a licence file in the skill.',
    honouredBy: ['spec', 'claude-ai'],
    suggestions: ['MIT', 'Apache-2.0', 'BSD-3-Clause', 'CC-BY-4.0', 'Proprietary'],
  },
  {
    key: 'compatibility',
    label: 'Compatibility',
    type: 'text',
    meaning: 'What the skill needs from its environment. It informs people and changes nothing.',
    honouredBy: ['spec', 'claude-ai'],
    maxLength: SPEC_LIMITS.compatibility,
  },
  {
    key: 'metadata',
    label: 'Metadata',
    type: 'map',
    meaning: 'Keys of your own, such as a version or an author. Every value is text.',
    honouredBy: ['spec', 'claude-ai', 'codex'],
    fields: [
      {
        key: 'short-description',
        label: 'Short description',
        type: 'text',
        meaning: 'A summary for people. It is never sent to the model.',
        honouredBy: ['codex'],
      },
    ],
  },
  {
    key: 'allowed-tools',
    label: 'Pre-approved tools',
    type: 'text-or-list',
    meaning:
      'Tools that may run without asking while the skill is in use. The portable form is one text with spaces between the tools.',
    honouredBy: ['spec', 'claude-ai', 'claude-code', 'copilot-cli'],
    suggestions: ['Read', 'Grep', 'Glob', 'Edit', 'Write', 'Bash', 'WebFetch', 'WebSearch'],
  },
];

const CLAUDE_CODE_FIELDS: readonly Field[] = [
  {
    key: 'when_to_use',
    label: 'When to use',
    type: 'text',
    meaning: 'More on when to use the skill. It follows the description in the listing.',
    honouredBy: ['claude-code'],
  },
  {
    key: 'argument-hint',
    label: 'Argument hint',
    type: 'text',
    meaning: 'Shown to a user who types the command. Quote it if it starts with `[`.',
    honouredBy: ['claude-code', 'copilot-cli'],
  },
  {
    key: 'arguments',
    label: 'Argument names',
    type: 'text-or-list',
    meaning: 'Names for the arguments, in order. `$name` in the body is replaced by the value.',
    honouredBy: ['claude-code'],
  },
  {
    key: 'disable-model-invocation',
    label: 'Only users can invoke',
    type: 'boolean',
    meaning:
      'Keeps the skill out of the listing, so that only a user can call it. Codex has its own switch in `agents/openai.yaml`.',
    honouredBy: ['claude-code', 'copilot-cli'],
    default: false,
  },
  {
    key: 'user-invocable',
    label: 'Users can invoke',
    type: 'boolean',
    meaning: 'Whether a user can call the skill as a command. The model sees it either way.',
    honouredBy: ['claude-code', 'copilot-cli'],
    default: true,
  },
  {
    key: 'disallowed-tools',
    label: 'Forbidden tools',
    type: 'text-or-list',
    meaning: 'Tools that the model may not use while the skill is in use.',
    honouredBy: ['claude-code'],
  },
  {
    key: 'model',
    label: 'Model',
    type: 'text',
    meaning: 'The alias or id of the model that runs the skill, or `inherit`.',
    honouredBy: ['claude-code'],
    suggestions: ['inherit', 'haiku', 'sonnet', 'opus'],
  },
  {
    key: 'effort',
    label: 'Effort',
    type: 'text',
    meaning: 'How much the model reasons while the skill is in use.',
    honouredBy: ['claude-code'],
    values: ['low', 'medium', 'high', 'xhigh', 'max'],
  },
  {
    key: 'context',
    label: 'Context',
    type: 'text',
    meaning: '`fork` runs the skill in a subagent of its own.',
    honouredBy: ['claude-code'],
    values: ['fork'],
  },
  {
    key: 'agent',
    label: 'Subagent',
    type: 'text',
    meaning: 'The type of subagent that runs the skill. Needs `context: fork`.',
    honouredBy: ['claude-code'],
    suggestions: ['general-purpose', 'Explore', 'Plan'],
  },
  {
    key: 'background',
    label: 'Run in the background',
    type: 'boolean',
    meaning: 'Whether the subagent runs in the background. Needs `context: fork`.',
    honouredBy: ['claude-code'],
    default: true,
  },
  {
    key: 'hooks',
    label: 'Hooks',
    type: 'map',
    meaning: 'Commands to run on events, such as before a tool is used, keyed by event.',
    honouredBy: ['claude-code'],
  },
  {
    key: 'paths',
    label: 'Paths',
    type: 'text-or-list',
    meaning:
      'Globs, as a list or with commas between them. The skill is listed only once a matching file has been read.',
    honouredBy: ['claude-code'],
  },
  {
    key: 'shell',
    label: 'Shell',
    type: 'text',
    meaning: 'The shell for commands that run when the skill is loaded.',
    honouredBy: ['claude-code'],
    values: ['bash', 'powershell'],
    default: 'bash',
  },
];

export const FRONTMATTER_FIELDS: readonly Field[] = [...PORTABLE_FIELDS, ...CLAUDE_CODE_FIELDS];

export function isPortableKey(key: string): boolean {
  return PORTABLE_FIELDS.some((field) => field.key === key);
}
