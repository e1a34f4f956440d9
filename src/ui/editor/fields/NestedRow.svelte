<!-- @component A value that the form has no control for: how it starts, and the way to it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Binding } from './binding';
  import Row from './Row.svelte';

  /** More than one line of the form can show. */
  const EXCERPT = 200;

  const { binding, hint, children }: { binding: Binding; hint?: string; children?: Snippet } =
    $props();

  function edit() {
    if (!binding.node) binding.commit({});
    binding.reveal();
  }
</script>

<Row label={binding.field.label} {hint}>
  {#snippet control(ties)}
    <code class="truncate muted">{binding.text.slice(0, EXCERPT) || 'Not set'}</code>
    <button
      {...ties}
      class="link"
      aria-label="Edit in Source: {binding.field.label}"
      onclick={edit}
    >
      Edit in Source
    </button>
    {@render children?.()}
  {/snippet}
</Row>

<style>
  code {
    flex: 1;
    width: 0;
  }

  button {
    flex: none;
    min-height: 1.5rem;
  }
</style>
