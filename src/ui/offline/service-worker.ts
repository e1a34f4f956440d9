import { Workbox } from 'workbox-window';
import { notices } from '../../workspace/notices.svelte';

/** A tab can stay open for days, and browsers look for an update only when a page loads. */
const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** Caches the whole app for use offline. An update waits until the user asks for it. */
export async function registerServiceWorker(): Promise<void> {
  const workbox = new Workbox('./sw.js');
  let hasController = navigator.serviceWorker.controller !== null;
  let isReloadWanted = false;

  const update = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    isReloadWanted = true;
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  };
  const offerUpdate = () => {
    notices.show({
      message: 'A new version of Skill Playground is ready.',
      tone: 'lasting',
      action: { label: 'Reload', run: () => void update() },
    });
  };

  workbox.addEventListener('waiting', offerUpdate);
  workbox.addEventListener('controlling', () => {
    if (isReloadWanted) location.reload();
    // Another tab took the update. This one goes on until its user is ready.
    else if (hasController) offerUpdate();
    else notices.show({ message: 'Skill Playground now works offline.' });
    isReloadWanted = false;
    hasController = true;
  });

  // Where service workers are refused, the app needs the network and is otherwise the same.
  const registration = await workbox.register().catch(() => undefined);
  setInterval(() => void registration?.update().catch(() => undefined), UPDATE_CHECK_MS);
}
