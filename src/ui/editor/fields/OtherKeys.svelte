<!-- @component The keys of a map that the form has no control for, so that none goes unseen. -->
<script lang="ts">
  import type { Binding } from './binding';
  import NestedRow from './NestedRow.svelte';

  const { map, besides }: { map: Binding; besides: readonly string[] } = $props();
</script>

{#each map.keys.filter((key) => !besides.includes(key)) as key (key)}
  {const binding = $derived(map.at(key))}
  <NestedRow {binding} hint={binding.field.meaning || 'Codex is not known to read this key.'} />
{/each}
