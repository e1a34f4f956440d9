<script lang="ts">
  import type { PlanOutline } from '../../core/packaging/outline';
  import type { Spot } from '../../core/packaging/plan';
  import Remarks from './Remarks.svelte';

  const { plan, ongo }: { plan: PlanOutline; ongo: (spot: Spot) => void } = $props();
  const remarks = $derived(plan.notes.filter(({ field }) => !field));
</script>

{#if remarks.length > 0}
  <section class="field" aria-label="Worth knowing">
    <h3>Worth knowing</h3>
    <Remarks {remarks} {ongo} />
  </section>
{/if}
