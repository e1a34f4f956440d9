/** Where the focus can rest in a part of the page. None of them takes text. */
const RESTS = '[data-autofocus], [role=treeitem][tabindex="0"], [role=tab][aria-selected=true]';

/**
 * When the focused element is removed or hidden, moves the focus to the nearest place that is
 * left, so that the keyboard never starts again from the top. Returns the way to stop.
 */
export function keepFocus(): () => void {
  /** The element that last had the focus, then its ancestors as they were. */
  let trail: HTMLElement[] = [];
  let frame = 0;

  function remember(event: FocusEvent) {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function rescue() {
    const [last] = trail;
    const hasMovedOn = document.activeElement !== document.body && document.activeElement !== last;
    if (!last || hasMovedOn || isShown(last)) return;
    for (const part of trail.filter(isShown)) {
      const rest = part.matches('[tabindex="0"], [role=dialog]')
        ? part
        : [...part.querySelectorAll<HTMLElement>(RESTS)].find(isShown);
      if (rest) return rest.focus({ preventScroll: true });
    }
  }

  // Waiting for a frame lets whoever made the change place the focus first.
  const observer = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(rescue);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['hidden'] });
  document.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', remember);
  };
}

const isShown = (element: HTMLElement) => element.isConnected && !element.closest('[hidden]');
