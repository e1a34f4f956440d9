import type { Command } from '../kit/command';
import { openOverlay } from '../kit/overlays';

export const storageCommands = (): Command[] => [
  {
    label: 'Download a backup',
    run: async () => (await import('./downloads')).downloadBackup(),
  },
  { label: 'Trash…', run: () => openOverlay(import('./TrashDialog.svelte'), {}) },
];
