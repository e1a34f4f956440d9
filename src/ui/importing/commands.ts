import { openFolder } from '../../workspace/disk/open-folder.svelte';
import { selection } from '../../workspace/selection.svelte';
import type { Command } from '../kit/command';
import { openOverlay } from '../kit/overlays';
import { lastImport } from './last-import.svelte';
import { importFiles, importText, runLoaded } from './start';

export const FILE_INPUT_ID = 'import-files';

export const importCommands = (): Command[] => [
  { label: 'Import a zip or files…', run: () => document.getElementById(FILE_INPUT_ID)?.click() },
  { label: 'Import a folder…', run: pickFolder },
  { label: 'Paste a SKILL.md…', run: askForText },
  {
    label: 'Summary of the last import',
    run: () => lastImport.show(),
    disabled: !lastImport.summary,
  },
];

export function diskCommands(): Command[] {
  if (!window.showDirectoryPicker) return [];
  const withDisk = (action: 'openFromDisk' | 'saveToDisk' | 'addToDisk') => () =>
    runLoaded(import('./disk'), (disk) => disk[action]());
  const open = { label: 'Open a folder on disk…', run: withDisk('openFromDisk') };
  const { name } = openFolder;
  if (name === undefined) return [open];
  return [
    open,
    { label: `Save to “${name}”`, run: withDisk('saveToDisk'), shortcut: 'Mod+S' },
    {
      label: `Add this skill to “${name}”`,
      run: withDisk('addToDisk'),
      disabled: !selection.skillId,
    },
  ];
}

function pickFolder() {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
  });
  input.addEventListener('change', () => importFiles([...(input.files ?? [])]));
  input.click();
}

async function askForText() {
  const text = await openOverlay(import('./PasteDialog.svelte'), {});
  if (text !== undefined) importText(text);
}
