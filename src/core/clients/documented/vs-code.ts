import type { Evidence } from '../evidence';
import { factsFrom, type DocumentedClient } from './documented';

const DOCS: Evidence = {
  kind: 'documented',
  by: 'Microsoft',
  url: 'https://code.visualstudio.com/docs/agent-customization/agent-skills',
};

export const VS_CODE: DocumentedClient = {
  label: 'VS Code',
  folders: factsFrom(
    DOCS,
    '`.github/skills`, `.claude/skills`, `.agents/skills`, `~/.copilot/skills`, `~/.claude/skills`, `~/.agents/skills`, plugins, and the setting `chat.agentSkillsLocations`.',
  ),
  fields: factsFrom(
    DOCS,
    '`name`, `description`, `argument-hint`, `user-invocable`, `disable-model-invocation` and the experimental `context: fork`.',
  ),
  invocation: factsFrom(
    DOCS,
    'The model chooses, or you type `/NAME`, and `/PLUGIN:NAME` for a skill in a plugin.',
  ),
  limits: factsFrom(
    DOCS,
    'A name of 64 characters, the same as the folder’s. An invalid one fails without a word.',
    'A description of 1,024 characters.',
  ),
};
