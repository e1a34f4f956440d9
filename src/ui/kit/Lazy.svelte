<!-- @component A part of the screen that loads on demand, and whose failure spares the rest. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { messageOf } from '../../core/shared/format';
  import EmptyState from './EmptyState.svelte';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#snippet failure(error: unknown, label: string, retry: () => void)}
  <EmptyState title="This part could not be shown">
    <p role="alert">{messageOf(error)}</p>
    <button class="button" onclick={retry}>{label}</button>
  </EmptyState>
{/snippet}

{#await load() then { default: Part }}
  <svelte:boundary>
    <Part />
    {#snippet failed(error: unknown, reset: () => void)}{@render failure(
        error,
        'Try again',
        reset,
      )}{/snippet}
  </svelte:boundary>
{:catch error}
  {@render failure(error, 'Reload the page', () => location.reload())}
{/await}
