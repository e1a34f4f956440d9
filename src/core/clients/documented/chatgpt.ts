import type { Evidence } from '../evidence';
import { factsFrom, type DocumentedClient } from './documented';

const documented = (url: string): Evidence => ({ kind: 'documented', by: 'OpenAI', url });
const HELP = documented('https://help.openai.com/en/articles/20001066-skills-in-chatgpt');
const API_GUIDE = documented('https://developers.openai.com/api/docs/guides/tools-skills');

export const CHATGPT: DocumentedClient = {
  label: 'ChatGPT',
  folders: [
    ...factsFrom(HELP, 'None: upload under Plugins > Skills > Create.'),
    ...factsFrom(
      { kind: 'reported', about: 'ChatGPT' },
      'A zip of the skill’s folder is accepted.',
    ),
  ],
  fields: factsFrom(HELP, '`name` and `description`, both required.'),
  invocation: factsFrom(HELP, 'The model chooses, or you pick the skill with `@`.'),
  limits: [
    ...factsFrom(
      HELP,
      'Each upload is scanned, and may be held for review or blocked.',
      'A skill outside a plugin works in the desktop app; one in a plugin also on web and mobile.',
    ),
    ...factsFrom(
      API_GUIDE,
      'No size is published for ChatGPT. The API takes 50 MB zipped, 500 files and 25 MB a file.',
    ),
  ],
};
