<!-- @component The one setting of a client that matters most, in a form that fits in a heading. -->
<script lang="ts" module>
  import { CLAUDE_CODE_CONTROLS } from '../../core/clients/claude-code/facts';
  import type { Control } from '../../core/clients/client';
  import { CODEX_CONTROLS } from '../../core/clients/codex/facts';
  import type { ClientId } from '../../core/clients/ids';

  export const MAIN_CONTROLS: Partial<Record<ClientId, Control>> = {
    'claude-code': CLAUDE_CODE_CONTROLS.model,
    codex: CODEX_CONTROLS.descriptions,
  };
</script>

<script lang="ts">
  import ControlInput from './ControlInput.svelte';

  const { client }: { client: ClientId } = $props();
  const control = $derived(MAIN_CONTROLS[client]);
</script>

{#if control}
  <label title={control.hint?.replaceAll('`', '')}>
    <ControlInput {client} {control} aria-label={control.label} />
    {#if control.kind === 'switch'}{control.label}{/if}
  </label>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    width: fit-content;
    max-width: 100%;
    min-height: 1.5rem;
    white-space: nowrap;
  }

  label :global(input) {
    margin: 0;
  }

  label :global(select) {
    min-height: 1.5rem;
    padding: 0 0.25rem;
    border-color: transparent;
    field-sizing: content;
  }
</style>
