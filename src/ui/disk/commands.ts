import { openFolder } from '../../workspace/disk/open-folder.svelte';
import { selection } from '../../workspace/selection.svelte';
import type { Command } from '../kit/command';
import { runLoaded } from '../kit/run-loaded';

export function diskCommands(): Command[] {
  if (!window.showDirectoryPicker) return [];
  const running = (action: keyof typeof import('./actions')) => () =>
    runLoaded(import('./actions'), (actions) => actions[action]());
  const open = { label: 'Open a folder on disk…', run: running('openFromDisk') };
  const { name } = openFolder;
  if (name === undefined) return [open];
  return [
    open,
    { label: `Save to “${name}”`, run: running('saveToDisk'), shortcut: 'Mod+S' },
    {
      label: `Add this skill to “${name}”`,
      run: running('addToDisk'),
      disabled: !selection.skillId,
    },
  ];
}
