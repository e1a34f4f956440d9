<!-- @component Text whose middle is folded away if it is long, so that both its ends stay in view. -->
<script lang="ts">
  import { formatNumber } from '../../core/shared/format';

  const { text, longest }: { text: string; longest: number } = $props();
  let isOpen = $state(false);

  /** Never inside a surrogate pair. */
  const whole = (offset: number) => offset + ((text.codePointAt(offset - 1) ?? 0) > 0xffff ? 1 : 0);
  const from = $derived(whole(Math.round(longest * 0.5)));
  const to = $derived(whole(text.length - Math.round(longest * 0.25)));
</script>

{#if isOpen || text.length <= longest}{text}{:else}{text.slice(0, from)}<button
    onclick={() => (isOpen = true)}
  >
    Show {formatNumber(to - from)} more
  </button>{text.slice(to)}{/if}

<style>
  button {
    margin: 0 0.25rem;
    padding: 0 0.375rem;
    border: 0;
    border-radius: var(--radius);
    background: var(--surface-hover);
    color: var(--text-muted);
    font-family: var(--font-sans);
  }
</style>
