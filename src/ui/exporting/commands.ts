import { selection } from '../../workspace/selection.svelte';
import { workspaceLoaded } from '../../workspace/storage';
import { openOverlay } from '../kit/overlays';

export async function openExport(): Promise<void> {
  const dialog = Promise.all([import('./ExportDialog.svelte'), workspaceLoaded()]);
  const spot = await openOverlay(
    dialog.then(([loaded]) => loaded),
    {},
  );
  if (spot) selection.goTo(spot.skillId, spot.path, spot.range);
}
