<!-- @component A list that starts short and grows on request, as it can have thousands of items. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { formatNumber } from '../../core/shared/format';

  interface Props {
    items: readonly Item[];
    row: Snippet<[Item]>;
    label?: string;
    /** How many items are shown at first, and how many more at each request. */
    first?: number;
    step?: number;
    /** A CSS length. */
    gap?: string;
  }

  const { items, row, label, first = 5, step = 50, gap = '0.375rem' }: Props = $props();
  let requests = $state(0);
  const count = $derived(first + requests * step);
  const rest = $derived(items.length - count);
</script>

<ul class="plain-list" aria-label={label} style:gap>
  {#each items.slice(0, count) as item, index (index)}
    <li>{@render row(item)}</li>
  {/each}
  {#if rest > 0}
    <li>
      <button class="link" onclick={() => requests++}>
        Show {rest > step ? `${step} of ` : ''}{formatNumber(rest)} more
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }

  button {
    min-height: 1.5rem;
  }
</style>
