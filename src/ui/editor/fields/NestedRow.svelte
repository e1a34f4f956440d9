<!-- @component A value with more structure than a form can hold. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Binding } from './binding';
  import Row from './Row.svelte';

  const { binding, hint, children }: { binding: Binding; hint?: string; children: Snippet } =
    $props();

  function edit() {
    if (!binding.node) binding.commit({});
    binding.reveal();
  }
</script>

<Row label={binding.field.label} {hint}>
  {#snippet control(ties)}
    <button
      {...ties}
      class="link"
      aria-label="Edit in Source: {binding.field.label}"
      onclick={edit}
    >
      Edit in Source
    </button>
    {@render children()}
  {/snippet}
</Row>
