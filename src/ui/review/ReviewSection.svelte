<script lang="ts">
  import type { Item, Section } from '../../core/review/inventory';
  import { formatNumber } from '../../core/shared/format';

  const FIRST_SHOWN = 8;
  const MORE_SHOWN = 200;

  const { section, onpick }: { section: Section; onpick: (item: Item) => void } = $props();
  let shown = $state(FIRST_SHOWN);
  const remaining = $derived(section.items.length - shown);

  /** A direction mark in a file's name or text must not reorder what the reviewer reads. */
  const disarmed = (text: string) => text.replace(/\p{Bidi_Control}/gu, '\uFFFD');
</script>

<div>
  <h3>{section.title} <span class="muted">{formatNumber(section.items.length)}</span></h3>
  <ul class="plain-list" aria-label={section.title}>
    {#each section.items.slice(0, shown) as item, index (index)}
      <li>
        <button class="link" onclick={() => onpick(item)}>
          {disarmed(item.path)}{item.line === undefined ? '' : `:${item.line}`}
        </button>
        <code>{disarmed(item.detail)}</code>
      </li>
    {/each}
  </ul>
  {#if remaining > 0}
    <button class="button small" onclick={() => (shown += MORE_SHOWN)}>
      Show {formatNumber(Math.min(remaining, MORE_SHOWN))} more
    </button>
  {/if}
</div>

<style>
  h3 span {
    margin-left: 0.25rem;
    font-weight: 400;
  }

  ul {
    margin: 0.25rem 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(7rem, 1fr) 2fr;
    align-items: baseline;
    gap: 0.75rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--border);
  }

  code {
    white-space: pre-wrap;
  }
</style>
