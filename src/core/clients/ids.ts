import { listOf } from '../shared/format';

/** Everything that gives a verdict on a skill, in the order it is shown. */
export const TARGET_IDS = [
  'spec',
  'claude-ai',
  'claude-code',
  'codex',
  'copilot-cli',
  'gemini-cli',
  'opencode',
  'antigravity',
] as const;
export type TargetId = (typeof TARGET_IDS)[number];

/** Everything whose listing has been observed and is modelled. */
export const CLIENT_IDS = [
  'claude-code',
  'codex',
  'copilot-cli',
  'gemini-cli',
  'opencode',
  'reference',
] as const;
export type ClientId = (typeof CLIENT_IDS)[number];

export const LABELS: Readonly<Record<TargetId | ClientId, string>> = {
  spec: 'Spec',
  'claude-ai': 'claude.ai',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  'copilot-cli': 'Copilot CLI',
  'gemini-cli': 'Gemini CLI',
  opencode: 'OpenCode',
  antigravity: 'Antigravity',
  reference: 'Reference lister',
};

/** As a sentence names them: `the spec, claude.ai and Codex`. */
export function listOfTargets(
  targets: readonly (TargetId | ClientId)[],
  conjunction?: 'and' | 'or',
): string {
  const names = [...new Set(targets)].map((id) => (id === 'spec' ? 'the spec' : LABELS[id]));
  return listOf(names, conjunction);
}
