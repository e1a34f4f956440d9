/** Where the focus can rest in a part of the page. None of them takes text. */
const RESTS = '[data-autofocus], [role=treeitem][tabindex="0"], [role=tab][aria-selected=true]';

/**
 * When the focused element is removed or hidden, moves the focus to the nearest place that is
 * left, so that the keyboard never starts again from the top. Returns the way to stop.
 */
export function keepFocus(): () => void {
  /** The element that last had the focus, then its ancestors as they were. */
  let trail: HTMLElement[] = [];

  function remember(event: FocusEvent) {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function rescue(last: HTMLElement | undefined) {
    const isLost = document.activeElement === document.body;
    if (!last || last !== trail[0]) return;
    if (!(isLost || (document.activeElement === last && !isShown(last)))) return;
    for (const part of trail.filter(isShown)) {
      // An element that was only moved, as in a list that is sorted anew, gets the focus back.
      const rest =
        part === last || part.matches('[tabindex="0"], [role=dialog]')
          ? part
          : [...part.querySelectorAll<HTMLElement>(RESTS)].find(isShown);
      if (rest) return rest.focus({ preventScroll: true });
    }
  }

  function touchesFocus({ type, target, removedNodes }: MutationRecord): boolean {
    const changed = type === 'attributes' ? [target] : [...removedNodes];
    return changed.some((node) => node.contains(trail[0] ?? null));
  }

  // Waiting for a frame lets whoever made the change place the focus first.
  const observer = new MutationObserver((records) => {
    const [last] = trail;
    if (records.some(touchesFocus)) requestAnimationFrame(() => rescue(last));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
  document.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember);
  };
}

const isShown = (element: HTMLElement) => element.isConnected && !element.closest('[hidden]');
