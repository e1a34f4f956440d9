<script lang="ts">
  import { tick } from 'svelte';
  import type { Binding } from './binding';
  import NestedRow from './NestedRow.svelte';
  import RemoveButton from './RemoveButton.svelte';
  import Row from './Row.svelte';
  import TextRow from './TextRow.svelte';

  const { binding }: { binding: Binding } = $props();
  const { keys } = $derived(binding);
  let newKey = $state('');
  let group = $state<HTMLElement>();

  async function add() {
    const key = newKey.trim();
    if (!key) return;
    if (!keys.includes(key)) binding.at(key).commit('');
    newKey = '';
    await tick();
    group?.children[keys.indexOf(key)]?.querySelector('input')?.focus();
  }
</script>

<div class="card" role="group" aria-label="Metadata" bind:this={group}>
  {#each keys as key (key)}
    {const entry = $derived(binding.at(key))}
    {#snippet remove()}<RemoveButton what={key} onremove={() => entry.commit()} />{/snippet}
    {#if entry.node?.kind === 'scalar'}
      <TextRow binding={entry} label={key} isKept>{@render remove()}</TextRow>
    {:else}
      <NestedRow binding={entry}>{@render remove()}</NestedRow>
    {/if}
  {/each}
  <Row label="New metadata key" hint={binding.field.meaning}>
    {#snippet control(ties)}
      <input
        {...ties}
        bind:value={newKey}
        onkeydown={(event) => event.key === 'Enter' && !event.isComposing && add()}
      />
      <button class="button" onclick={add}>Add key</button>
    {/snippet}
  </Row>
</div>

<style>
  .card {
    display: grid;
    gap: 0.75rem;
  }
</style>
