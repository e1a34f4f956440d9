<script lang="ts">
  import { countOf } from '../../core/shared/format';
  import type { ClashChoice } from '../../core/stored/restore-plan';
  import Dialog from '../kit/Dialog.svelte';
  import type { OverlayProps } from '../kit/overlays';
  import PathList from '../kit/PathList.svelte';

  interface Props extends OverlayProps<ClashChoice> {
    names: readonly string[];
    /** The side that gets new names when both are kept. */
    renamed: 'imported' | 'existing';
  }

  const { names, renamed, onclose }: Props = $props();
  const subject = $derived(
    names.length === 1 ? 'This name is' : `${countOf(names.length, 'name')} are`,
  );
</script>

<Dialog title="{subject} already in the workspace" {onclose}>
  <PathList paths={names} />
  <p>
    Keeping both adds a number to the name of the
    {renamed === 'imported' ? 'imported skill' : 'skill that is here already'}. Replacing moves the
    one that is here to the trash.
  </p>
  {#snippet footer()}
    <button class="button quiet" onclick={() => onclose()}>Cancel</button>
    <button class="button" onclick={() => onclose('replace')}>Replace</button>
    <button class="button primary" data-autofocus onclick={() => onclose('keep-both')}>
      Keep both
    </button>
  {/snippet}
</Dialog>
