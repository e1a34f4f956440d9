<!-- @component What a pane shows when it has nothing else to: why, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <p><strong>{title}</strong></p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    gap: 0.625rem;
    justify-items: center;
    max-width: 28rem;
    margin: auto;
    padding: 2rem 1rem;
    color: var(--text-muted);
    text-align: center;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--text);
  }
</style>
