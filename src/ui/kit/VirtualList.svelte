<!--
  @component A scrolling list of rows of one height, of which only those in view exist.
  It fills the height that its parent gives it. Other attributes go to the scrolling element.
-->
<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    items: readonly Item[];
    /** In pixels. */
    rowHeight: number;
    keyOf: (item: Item) => string | number;
    /** A row that exists even out of view, because it holds the focus. */
    pinned?: number;
    row: Snippet<[Item, number]>;
  }

  const SPARE_ROWS = 6;

  const { items, rowHeight, keyOf, pinned = -1, row, ...attributes }: Props = $props();
  let viewport = $state<HTMLElement>();
  let viewportSize = $state<DOMRectReadOnly>();
  let scrollTop = $state(0);

  const height = $derived(viewportSize?.height ?? 0);
  const first = $derived(Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS));
  const shown = $derived.by(() => {
    const count = Math.ceil(height / rowHeight) + 2 * SPARE_ROWS;
    const indexes = new Set([pinned, ...Array.from({ length: count }, (_, at) => first + at)]);
    return [...indexes]
      .sort((a, b) => a - b)
      .flatMap((index) => {
        const item = items[index];
        return item === undefined ? [] : [{ item, index }];
      });
  });

  // A hidden list cannot scroll, so it catches up with its pinned row when it is shown.
  const isShown = $derived(height > 0);
  $effect(() => {
    if (isShown) untrack(() => pinned !== -1 && reveal(pinned));
  });

  /** Scrolls just enough for a row to be in view. */
  export function reveal(index: number): void {
    if (!viewport) return;
    const top = index * rowHeight;
    const lowest = top + rowHeight - viewport.clientHeight;
    viewport.scrollTop = Math.min(top, Math.max(viewport.scrollTop, lowest));
  }
</script>

<div
  {...attributes}
  class="viewport"
  bind:this={viewport}
  bind:contentRect={viewportSize}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <div class="extent" style:height="{items.length * rowHeight}px">
    {#each shown as { item, index } (keyOf(item))}
      <div class="row" style:top="{index * rowHeight}px" style:height="{rowHeight}px">
        {@render row(item, index)}
      </div>
    {/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1 1 auto;
    min-height: 0;
    max-height: 100%;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .extent {
    position: relative;
  }

  .row {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
