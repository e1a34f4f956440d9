import type { Control } from '../client';

/** What is said beside a control, with backticks around code. It may be empty. */
export function explanationOf({ setting, hint }: Control): string {
  return [setting && `The setting \`${setting}\`.`, hint].filter(Boolean).join(' ');
}

export const BUNDLED_CONTROL = {
  kind: 'switch',
  key: 'bundled',
  label: 'Bundled skills',
  hint: 'The skills that come with the client share its budget.',
  default: true,
} as const satisfies Control;

export const ROOT_CONTROL = {
  kind: 'text',
  key: 'root',
  label: 'Project folder',
  hint: 'Paths are part of the listing.',
  default: '/home/user/project',
} as const satisfies Control;

export const HOME_CONTROL = {
  kind: 'text',
  key: 'home',
  label: 'Home folder',
  hint: 'Where personal skills and plugins are installed.',
  default: '/home/user',
} as const satisfies Control;
