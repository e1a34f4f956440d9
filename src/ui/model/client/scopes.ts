import type { Scope } from '../../../core/clients/client';

export const SCOPES: readonly { readonly scope: Scope; readonly label: string }[] = [
  { scope: 'project', label: 'Project' },
  { scope: 'personal', label: 'Personal' },
  { scope: 'plugin', label: 'Plugin' },
];
