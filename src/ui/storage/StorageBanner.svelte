<script lang="ts">
  import { storageStatus } from '../../workspace/storage/status.svelte';
  import Lazy from '../kit/Lazy.svelte';
</script>

{#if storageStatus.trouble ?? storageStatus.hasDamage}
  <div><Lazy load={() => import('./StorageTrouble.svelte')} /></div>
{/if}
