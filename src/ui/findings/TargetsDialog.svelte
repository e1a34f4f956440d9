<script lang="ts">
  import { LABELS, TARGET_IDS, type TargetId } from '../../core/clients/ids';
  import { settings } from '../../workspace/settings.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import type { OverlayProps } from '../kit/overlays';

  const { onclose }: OverlayProps = $props();
  const isChosen = (target: TargetId) => settings.current.targets.includes(target);

  function toggle(toggled: TargetId) {
    settings.update({ targets: TARGET_IDS.filter((id) => isChosen(id) !== (id === toggled)) });
  }
</script>

<Dialog title="Targets" width="24rem" {onclose}>
  <fieldset>
    <legend class="muted">
      Where should your skills work? The other targets give no verdict and no findings.
    </legend>
    {#each TARGET_IDS as target (target)}
      <label class="choice">
        <input type="checkbox" checked={isChosen(target)} onchange={() => toggle(target)} />
        {LABELS[target]}
      </label>
    {/each}
  </fieldset>
  {#snippet footer()}
    <button class="button primary" onclick={() => onclose()}>Done</button>
  {/snippet}
</Dialog>

<style>
  legend {
    margin-bottom: 0.5rem;
    padding: 0;
  }

  label {
    padding: 0.1875rem 0;
  }
</style>
