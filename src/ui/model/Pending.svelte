<!-- @component What stands in the place of an answer that has failed, or has not yet come. -->
<script lang="ts">
  import Callout from '../kit/Callout.svelte';

  const { query }: { query: { readonly value: unknown; readonly error?: string } } = $props();
</script>

{#if query.error}
  <Callout tone="error">This view could not be worked out. {query.error} Trying again…</Callout>
{:else if query.value === undefined}
  <p class="late muted">Reading the skills…</p>
{/if}
