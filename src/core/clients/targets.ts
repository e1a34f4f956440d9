import { memoize } from '../shared/memoize';
import type { Skill } from '../skill/skill';
import { loadInAntigravity } from './antigravity/load';
import type { UploadCause } from './claude-ai/causes';
import { loadInClaudeAi } from './claude-ai/load';
import type { ClientId, TargetId } from './ids';
import { verdictOf, type Cause, type Problem, type Verdict } from './problem';
import { CLIENTS } from './registry';
import { loadBySpec } from './spec/load';

export type TargetCause = Cause | UploadCause;
type Loader = (skill: Skill) => readonly Problem<TargetCause>[];

const observed =
  (id: ClientId): Loader =>
  (skill) =>
    CLIENTS[id].load(skill).problems;

const LOADERS: Readonly<Record<TargetId, Loader>> = {
  spec: memoize(loadBySpec),
  'claude-ai': memoize(loadInClaudeAi),
  'claude-code': observed('claude-code'),
  codex: observed('codex'),
  'copilot-cli': observed('copilot-cli'),
  'gemini-cli': observed('gemini-cli'),
  opencode: observed('opencode'),
  antigravity: memoize(loadInAntigravity),
};

/** Why a target does not take a skill as its author meant it. */
export function problemsFor(target: TargetId, skill: Skill): readonly Problem<TargetCause>[] {
  return LOADERS[target](skill);
}

export function verdictsOf(skill: Skill): Record<TargetId, Verdict> {
  const verdict = (target: TargetId) => verdictOf(problemsFor(target, skill));
  return {
    spec: verdict('spec'),
    'claude-ai': verdict('claude-ai'),
    'claude-code': verdict('claude-code'),
    codex: verdict('codex'),
    'copilot-cli': verdict('copilot-cli'),
    'gemini-cli': verdict('gemini-cli'),
    opencode: verdict('opencode'),
    antigravity: verdict('antigravity'),
  };
}
