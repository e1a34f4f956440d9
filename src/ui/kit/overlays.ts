import { mount, unmount, type Component } from 'svelte';
import { messageOf } from '../../core/shared/format';
import { notices } from '../../workspace/notices.svelte';
import type { Command } from './command';

/** What every dialog and popup takes. Closing it with nothing is the same as cancelling. */
export interface OverlayProps<Result = never> {
  readonly onclose: (result?: Result) => void;
}

type ResultOf<Props> = Props extends OverlayProps<infer Result> ? Result : never;

/**
 * Shows a dialog that is loaded on demand, as in `openOverlay(import('./X.svelte'), { skill })`.
 * Resolves once it has closed and the focus is back where it was, so the caller may move it on.
 */
export async function openOverlay<Props extends OverlayProps>(
  loading: Promise<{ default: Component<Props> }>,
  props: Omit<Props, 'onclose'>,
): Promise<ResultOf<Props> | undefined> {
  const opener = document.activeElement;
  const loaded = await loading.catch((error: unknown) => {
    const message = `A part of the app could not be loaded. Reload the page. ${messageOf(error)}`;
    notices.show({ message, tone: 'error' });
  });
  if (!loaded) return undefined;

  const { promise, resolve } = Promise.withResolvers<ResultOf<Props> | undefined>();
  const overlay = mount(loaded.default, {
    target: document.body,
    props: { ...props, onclose: resolve } as unknown as Props,
  });
  const result = await promise;
  await unmount(overlay);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return result;
}

/** Shows a menu under an element or at a point, and runs what is chosen. A line parts the groups. */
export async function openMenu(
  label: string,
  anchor: HTMLElement | DOMRect,
  groups: readonly (readonly Command[])[],
): Promise<void> {
  const chosen = await openOverlay(import('./Menu.svelte'), { label, anchor, groups });
  await chosen?.run();
}
