<script lang="ts">
  import type { Remark, Spot } from '../../core/packaging/plan';
  import Prose from '../kit/Prose.svelte';
  import ShortList from '../kit/ShortList.svelte';
  import SpotLink from './SpotLink.svelte';

  const { remarks, ongo }: { remarks: readonly Remark[]; ongo: (spot: Spot) => void } = $props();
</script>

<ShortList items={remarks}>
  {#snippet row({ message, spot })}
    <p><Prose text={message} /></p>
    {#if spot}<SpotLink {spot} {ongo} />{/if}
  {/snippet}
</ShortList>
