import type { Command } from '../kit/command';
import { openOverlay } from '../kit/overlays';
import { lastImport } from './last-import.svelte';
import { importFiles, importText } from './start';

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
