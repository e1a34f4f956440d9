<!-- @component Asks before a save overwrites what changed on disk, or deletes anything there. -->
<script lang="ts">
  import { countOf } from '../../core/shared/format';
  import type { Consent } from '../../workspace/disk/apply-save';
  import type { Change } from '../../workspace/disk/plan-save';
  import Dialog from '../kit/Dialog.svelte';
  import type { OverlayProps } from '../kit/overlays';
  import PathList from '../kit/PathList.svelte';

  interface Props extends OverlayProps<Consent> {
    name: string;
    changes: readonly Change[];
  }

  const { name, changes, onclose }: Props = $props();
  let overwrite = $state(false);
  let remove = $state(false);

  function pathsOf(kind: Change['kind']): string[] {
    return changes
      .filter((change) => change.kind === kind)
      .sort((a, b) => Number(b.isChangedOnDisk) - Number(a.isChangedOnDisk))
      .map(({ path, isChangedOnDisk, onDisk }) =>
        isChangedOnDisk ? `${path} (${onDisk ? 'changed' : 'deleted'} on disk)` : path,
      );
  }

  const writes = $derived(pathsOf('write'));
  const conflicts = $derived(pathsOf('conflict'));
  const deletions = $derived(pathsOf('delete'));
</script>

<Dialog title="Save to “{name}”" {onclose}>
  {#if writes.length > 0}
    <div class="field">
      <p>{countOf(writes.length, 'file')} will be written.</p>
      <PathList paths={writes} />
    </div>
  {/if}
  {#if conflicts.length > 0}
    <div class="field">
      <label class="choice">
        <input type="checkbox" bind:checked={overwrite} />
        Overwrite {countOf(conflicts.length, 'file')} that also changed on disk
      </label>
      <PathList paths={conflicts} />
      <p class="hint">To take what is on disk instead, cancel and open the folder again.</p>
    </div>
  {/if}
  {#if deletions.length > 0}
    <div class="field">
      <label class="choice">
        <input type="checkbox" bind:checked={remove} />
        Delete {countOf(deletions.length, 'file')} that you removed or renamed here
      </label>
      <PathList paths={deletions} />
      <p class="hint">Files deleted from the disk do not go to its trash.</p>
    </div>
  {/if}
  {#snippet footer()}
    <button class="button quiet" onclick={() => onclose()}>Cancel</button>
    <button class="button primary" onclick={() => onclose({ overwrite, remove })}>Save</button>
  {/snippet}
</Dialog>
