<script lang="ts">
  import type { InstallStep } from '../../core/packaging/plan';
  import CopyButton from '../kit/CopyButton.svelte';
  import Prose from '../kit/Prose.svelte';

  const { steps }: { steps: readonly InstallStep[] } = $props();
  let section = $state<HTMLElement>();

  export function reveal(): void {
    section?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="field" aria-label="How to install it" bind:this={section}>
  <h3>How to install it</h3>
  {#each steps as { text, command } (text)}
    <p><Prose {text} /></p>
    {#if command}
      <div class="command">
        <pre>{command}</pre>
        <CopyButton text={() => command} />
      </div>
    {/if}
  {/each}
</section>

<style>
  section {
    scroll-margin: 1rem;
  }

  .command {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    margin-bottom: 0.25rem;
    padding: 0.375rem 0.375rem 0.375rem 0.625rem;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  pre {
    flex: 1;
    align-self: center;
    white-space: pre-wrap;
  }
</style>
