import type { Evidence } from '../evidence';
import { factsFrom, type DocumentedClient } from './documented';

const DOCS: Evidence = { kind: 'documented', by: 'Cursor', url: 'https://cursor.com/docs/skills' };

export const CURSOR: DocumentedClient = {
  label: 'Cursor',
  folders: factsFrom(
    DOCS,
    '`.agents/skills`, `.cursor/skills`, `.claude/skills` and `.codex/skills`, in the project and under `~`, at any depth.',
    'A skills folder in a subfolder applies only to the files beneath it.',
  ),
  fields: factsFrom(
    DOCS,
    '`name`, `description`, `paths`, `disable-model-invocation`, `metadata`, `icon` and `color`.',
  ),
  invocation: factsFrom(DOCS, 'The model chooses, or you type `/NAME`.'),
  limits: [
    ...factsFrom(DOCS, 'The name is the folder’s, in lowercase letters, digits and hyphens.'),
    ...factsFrom(
      { kind: 'reported', about: 'Cursor' },
      'In one test, long descriptions were cut to 207 characters.',
      'In the same test, an unquoted `: ` left the skill without a description.',
    ),
  ],
};
