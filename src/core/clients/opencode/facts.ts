import type { ClientFacts } from '../client';
import { HOME_CONTROL, ROOT_CONTROL } from '../shared/controls';

const VERSION = '1.19.5';

export const OPENCODE_FACTS: ClientFacts = {
  id: 'opencode',
  version: VERSION,
  evidence: { kind: 'measured', client: 'OpenCode', version: VERSION },
  folders: [
    { path: '~/.claude/skills', scope: 'personal' },
    { path: '~/.agents/skills', scope: 'personal' },
    { path: '.claude/skills', scope: 'project' },
    { path: '.agents/skills', scope: 'project' },
    { path: '~/.config/opencode/skills', scope: 'personal' },
    { path: '.opencode/skill', scope: 'project' },
    { path: '.opencode/skills', scope: 'project' },
    { path: '~/.opencode/skills', scope: 'personal' },
  ],
  call: '/NAME',
  controls: [ROOT_CONTROL, HOME_CONTROL],
};

export const BUNDLED_SKILLS = [{ name: 'customize-opencode', length: 516 }] as const;
