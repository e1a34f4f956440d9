import type { ClientFacts } from '../client';
import { HOME_CONTROL, ROOT_CONTROL } from '../shared/controls';

const VERSION = '0.72.0';

export const GEMINI_FACTS: ClientFacts = {
  id: 'gemini-cli',
  version: VERSION,
  evidence: { kind: 'measured', client: 'Gemini CLI', version: VERSION },
  folders: [
    { path: '~/.gemini/extensions/PLUGIN/skills', scope: 'plugin' },
    { path: '~/.gemini/skills', scope: 'personal' },
    { path: '~/.agents/skills', scope: 'personal' },
    { path: '.gemini/skills', scope: 'project' },
    { path: '.agents/skills', scope: 'project' },
  ],
  call: '/NAME',
  caveat: 'Gemini CLI reads the folders concurrently, so the order varies between runs.',
  controls: [ROOT_CONTROL, HOME_CONTROL],
};

/** The client's own entries, in order. Each holds a path, so its length varies a little. */
export const BUNDLED_SKILLS = [
  { name: 'skill-creator', length: 464 },
  { name: 'antigravity-support', length: 519 },
] as const;
