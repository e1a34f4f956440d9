<!-- @component Closes by itself once the work is over. Closing it earlier cancels the work. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import type { OverlayProps } from '../kit/overlays';

  interface Props extends OverlayProps {
    progress: { readonly fraction?: number; readonly isOver: boolean };
  }

  const { progress, onclose }: Props = $props();

  $effect(() => {
    if (progress.isOver) onclose();
  });
</script>

<Dialog title="Writing the zip" width="24rem" {onclose}>
  <progress aria-label="Written" value={progress.fraction ?? 0}></progress>
  {#snippet footer()}
    <button class="button" onclick={() => onclose()}>Cancel</button>
  {/snippet}
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
