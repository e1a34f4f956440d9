import { library } from '../../workspace/library.svelte';
import { selection } from '../../workspace/selection.svelte';
import type { Command } from '../kit/command';
import { openOverlay } from '../kit/overlays';

/** Offers the open skill's files, then the commands, then the files of all other skills. */
export async function openPalette(commands: readonly Command[]): Promise<void> {
  const skills = [...library.skills.values()];
  const filesWhere = (isOpen: boolean) =>
    skills
      .filter(({ id }) => (id === selection.skillId) === isOpen)
      .flatMap(({ id, folder, files }) =>
        files.map(({ path }) => ({
          label: `${folder}/${path}`,
          run: () => selection.goTo(id, path),
        })),
      );
  const chosen = await openOverlay(import('../kit/ChoiceDialog.svelte'), {
    title: 'Go to a file or run a command',
    placeholder: 'Type a few letters of a file or a command',
    choices: [
      ...filesWhere(true),
      ...commands.filter(({ disabled }) => !disabled),
      ...filesWhere(false),
    ],
  });
  await chosen?.run();
}

export async function openSearch(): Promise<void> {
  const match = await openOverlay(import('./SearchDialog.svelte'), {});
  if (match) selection.goTo(match.skillId, match.path, match.range);
}
