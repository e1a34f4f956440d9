<script lang="ts">
  import type { Spot } from '../../core/packaging/plan';

  const { spot, ongo }: { spot: Spot; ongo: (spot: Spot) => void } = $props();
</script>

<button class="link" role="link" onclick={() => ongo(spot)}>
  {spot.folder}/{spot.path}{spot.line ? `:${spot.line}` : ''}
</button>

<style>
  button {
    min-height: 1.5rem;
    font-size: var(--text-small);
  }
</style>
