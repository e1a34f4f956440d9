<script lang="ts">
  import { storageStatus } from '../../workspace/storage/status.svelte';
  import ToneIcon from '../kit/ToneIcon.svelte';

  const text = $derived.by(() => {
    if (storageStatus.trouble) return 'Not saved';
    if (storageStatus.isLoading) return 'Opening…';
    return storageStatus.hasUnsaved ? 'Saving…' : 'Saved in this browser';
  });
</script>

{#if storageStatus.trouble}<ToneIcon tone="error" />{/if}
<!-- Not announced, as it changes with every keystroke. The banner announces a failure. -->
<p role="status" aria-live="off" class={['truncate', { muted: !storageStatus.trouble }]}>{text}</p>
