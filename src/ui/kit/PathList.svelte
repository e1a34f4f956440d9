<!-- @component Names or paths: the first few, and the rest on request. -->
<script lang="ts">
  import { formatNumber } from '../../core/shared/format';

  const AT_FIRST = 5;
  const PER_STEP = 500;

  const { paths }: { paths: readonly string[] } = $props();
  let count = $state(AT_FIRST);
</script>

<ul class="plain-list muted">
  {#each paths.slice(0, count) as path, index (index)}
    <li><code>{path}</code></li>
  {/each}
  {#if paths.length > count}
    <li>
      <button class="link" onclick={() => (count += PER_STEP)}>
        Show {formatNumber(Math.min(PER_STEP, paths.length - count))} more
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    padding-left: 0.625rem;
    border-left: 2px solid var(--border);
  }

  button {
    min-height: 1.5rem;
  }
</style>
