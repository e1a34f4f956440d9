<!-- @component A list that starts short and grows on request, as an export can have thousands. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { formatNumber } from '../../core/shared/format';

  const FIRST = 5;
  const MORE = 50;

  const { items, row }: { items: readonly Item[]; row: Snippet<[Item]> } = $props();
  let limit = $state(FIRST);
  const rest = $derived(items.length - limit);
</script>

<ul class="plain-list">
  {#each items.slice(0, limit) as item, index (index)}
    <li>{@render row(item)}</li>
  {/each}
  {#if rest > 0}
    <li>
      <button class="link" onclick={() => (limit += MORE)}>
        Show {rest > MORE ? `${MORE} of ` : ''}{formatNumber(rest)} more
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    width: 100%;
  }
</style>
