<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './tone';

  const { tone, children }: { tone: Tone; children: Snippet } = $props();
</script>

<span class="badge {tone}">{@render children()}</span>

<style>
  .badge {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.1875rem;
    padding: 0.125rem 0.4375rem;
    border-radius: 1rem;
    background: var(--surface-hover);
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 500;
    white-space: nowrap;
  }

  .ok {
    background: var(--ok-soft);
    color: var(--ok);
  }

  .warning {
    background: var(--warning-soft);
    color: var(--warning);
  }

  .error {
    background: var(--error-soft);
    color: var(--error);
  }
</style>
