import { selection } from '../../workspace/selection.svelte';
import { workspaceLoaded } from '../../workspace/storage/open.svelte';
import { openOverlay } from '../kit/overlays';

export async function openExport(): Promise<void> {
  await workspaceLoaded();
  const spot = await openOverlay(import('./ExportDialog.svelte'), {});
  if (spot) selection.goTo(spot.skillId, spot.path, spot.range);
}
