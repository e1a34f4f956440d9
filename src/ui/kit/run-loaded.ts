import { messageOf } from '../../core/shared/format';
import { notices } from '../../workspace/notices.svelte';

/** Runs code that is loaded on demand, and tells the user if it fails. */
export function runLoaded<Module>(
  loading: Promise<Module>,
  run: (module: Module) => Promise<unknown>,
): void {
  loading.then(run).catch((error: unknown) => {
    notices.show({ message: messageOf(error), tone: 'error' });
  });
}
