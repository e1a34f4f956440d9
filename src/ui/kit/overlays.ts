import { mount, unmount, type Component } from 'svelte';
import type { Command } from './command';

/** What every dialog and popup takes. Closing it with nothing is the same as cancelling. */
export interface OverlayProps<Result = never> {
  readonly onclose: (result?: Result) => void;
}

type ResultOf<Props> = Props extends OverlayProps<infer Result> ? Result : never;

let askings = 0;
/** For each overlay, how many askings there had been when it was last shown. */
const shownAfter = new WeakMap<object, number>();

/**
 * Shows a dialog that is loaded on demand, as in `openOverlay(import('./X.svelte'), { skill })`.
 * Resolves once it has closed and the focus is back where it was, so the caller may move it on.
 * Asking for the same one again while it loads, as a double click does, counts as cancelled.
 */
export async function openOverlay<Props extends OverlayProps>(
  loading: Promise<{ default: Component<Props> }>,
  props: Omit<Props, 'onclose'>,
): Promise<ResultOf<Props> | undefined> {
  const asking = ++askings;
  let opener = document.activeElement instanceof HTMLElement ? document.activeElement : undefined;
  // What is typed for the dialog while it loads must not end up in the editor.
  opener?.blur();
  try {
    const { default: Overlay } = await loading;
    if (asking <= (shownAfter.get(Overlay) ?? 0)) {
      // The focus belongs to the one that is showing.
      opener = undefined;
      return undefined;
    }
    shownAfter.set(Overlay, askings);
    const { promise, resolve } = Promise.withResolvers<ResultOf<Props> | undefined>();
    const overlay = mount(Overlay, {
      target: document.body,
      props: { ...props, onclose: resolve } as unknown as Props,
    });
    const result = await promise;
    await unmount(overlay);
    return result;
  } finally {
    opener?.focus({ preventScroll: true });
  }
}

/** Shows a menu under an element or at a point, and runs what is chosen. A line parts the groups. */
export async function openMenu(
  label: string,
  anchor: HTMLElement | DOMRect,
  groups: readonly (readonly Command[])[],
): Promise<void> {
  const byKeyboard = document.querySelector(':focus-visible') !== null;
  const chosen = await openOverlay(import('./Menu.svelte'), { label, anchor, groups, byKeyboard });
  await chosen?.run();
}
