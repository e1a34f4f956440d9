import { selection } from '../../workspace/selection.svelte';
import { openOverlay } from '../kit/overlays';

/** Shows what a skill could do or hide, and goes to the place that the user picks. */
export async function openReview(skillId: string): Promise<void> {
  const item = await openOverlay(import('./ReviewDialog.svelte'), { skillId });
  if (item) selection.goTo(skillId, item.path, item.range);
}
