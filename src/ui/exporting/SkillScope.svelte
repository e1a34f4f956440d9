<!-- @component Which skills to export: the open one, a selection or all. -->
<script lang="ts">
  import { formatNumber } from '../../core/shared/format';
  import type { ExportForm, ExportScope } from '../../workspace/exporting/export-form.svelte';
  import { library } from '../../workspace/library.svelte';
  import { selection } from '../../workspace/selection.svelte';
  import SkillPicker from './SkillPicker.svelte';

  const { form }: { form: ExportForm } = $props();
  const id = $props.id();
  const scopes: { scope: ExportScope; label: string }[] = $derived([
    { scope: 'open', label: selection.skill?.folder ?? 'The open skill' },
    { scope: 'selection', label: 'A selection' },
    { scope: 'all', label: `All ${formatNumber(library.skills.size)} skills` },
  ]);
</script>

{#if library.skills.size > 1}
  <div class="field">
    <fieldset>
      <legend class="visually-hidden">Skills to export</legend>
      {#each scopes as { scope, label } (scope)}
        <label class="choice tile">
          <input
            type="radio"
            name={id}
            checked={form.scope === scope}
            onchange={() => (form.scope = scope)}
          />
          <span class="truncate">{label}</span>
        </label>
      {/each}
    </fieldset>
    {#if form.scope === 'selection'}<SkillPicker {form} />{/if}
  </div>
{/if}

<style>
  .field {
    gap: 0.5rem;
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  label {
    max-width: min(16rem, 100%);
    padding: 0.25rem 0.625rem;
    border: 1px solid var(--border);
    font-weight: 500;

    &:has(:checked) {
      border-color: transparent;
    }
  }
</style>
