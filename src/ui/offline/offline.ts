import { sleep } from '../../core/shared/async';
import { workspaceLoaded } from '../../workspace/storage/open.svelte';

/** By then the page has asked for its workers and the tokenizer, which must come first. */
const START_UP_MS = 1500;

export async function prepareForOffline(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  await workspaceLoaded();
  await sleep(START_UP_MS);
  await (await import('./service-worker')).registerServiceWorker();
}
