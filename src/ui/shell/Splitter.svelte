<!-- @component The line between two panes, which resizes one of them by pointer or arrow keys. -->
<script lang="ts">
  interface Props {
    label: string;
    /** Where the resized pane lies, seen from the line. */
    pane: 'left' | 'right' | 'below';
    size: number;
    min: number;
    max: number;
  }

  const KEY_STEP = 20;

  let { label, pane, size = $bindable(), min, max }: Props = $props();
  const isVertical = $derived(pane !== 'below');
  const growth = $derived(pane === 'left' ? 1 : -1);
  let dragOrigin: number | undefined;

  const positionOf = (event: PointerEvent) => growth * (isVertical ? event.clientX : event.clientY);

  function resize(wanted: number) {
    size = Math.round(Math.max(min, Math.min(max, wanted)));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    dragOrigin = positionOf(event) - Math.min(size, max);
  }

  function onkeydown(event: KeyboardEvent) {
    const [back, forth] = isVertical ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    const step = growth * KEY_STEP;
    const wanted = { [back]: size - step, [forth]: size + step, Home: min, End: max }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    resize(wanted);
  }
</script>

<!-- A separator that takes the focus is a widget in ARIA, which Svelte's checks do not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="splitter {pane}"
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={isVertical ? 'vertical' : 'horizontal'}
  aria-valuenow={Math.min(size, max)}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  onpointermove={(event) => dragOrigin !== undefined && resize(positionOf(event) - dragOrigin)}
  onlostpointercapture={() => (dragOrigin = undefined)}
  {onkeydown}
></div>

<style>
  .splitter {
    position: relative;
    z-index: 2;
    flex: 0 0 1px;
    background: var(--border);
    cursor: col-resize;
    touch-action: none;
  }

  .splitter::after {
    content: '';
    position: absolute;
    inset: 0 -4px;
  }

  .below {
    cursor: row-resize;
  }

  .below::after {
    inset: -4px 0;
  }

  .splitter:is(:hover, :focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
</style>
