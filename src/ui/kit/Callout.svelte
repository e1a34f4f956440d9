<!-- @component A tinted box for something that the user must not miss. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './tone';
  import ToneIcon from './ToneIcon.svelte';

  const { tone, children }: { tone: Tone; children: Snippet } = $props();
</script>

<div class="callout" style:background="var(--{tone}-soft, var(--surface-sunken))">
  <span class="icon"><ToneIcon {tone} /></span>
  <div class="content">{@render children()}</div>
</div>

<style>
  .callout {
    display: flex;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
  }

  .icon {
    display: flex;
    align-items: center;
    height: 1lh;
  }

  .content {
    display: grid;
    flex: 1;
    gap: 0.375rem;
    justify-items: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
