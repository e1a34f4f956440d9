<!-- @component Names or paths: the first few, and the rest on request. -->
<script lang="ts">
  import ShortList from './ShortList.svelte';

  const { paths }: { paths: readonly string[] } = $props();
</script>

<div class="muted">
  <ShortList items={paths} step={500} gap="0">
    {#snippet row(path)}<code>{path}</code>{/snippet}
  </ShortList>
</div>

<style>
  div {
    padding-left: 0.625rem;
    border-left: 2px solid var(--border);
  }
</style>
