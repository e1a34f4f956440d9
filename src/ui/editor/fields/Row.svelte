<!-- @component A label above a control, with a note beside it and a hint below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Prose from '../../kit/Prose.svelte';

  interface Props {
    label: string;
    hint?: string;
    note?: string;
    /** Is given the attributes that tie it to the label and the hint. */
    control: Snippet<[{ id: string; 'aria-describedby': string }]>;
  }

  const { label, hint = '', note, control }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <div class="head">
    <label for={id}>{label}</label>
    <span class="hint" id="{id}-note">{note}</span>
  </div>
  <div class="control">{@render control({ id, 'aria-describedby': `${id}-note ${id}-hint` })}</div>
  <p class="hint" id="{id}-hint" hidden={!hint}><Prose text={hint} /></p>
</div>

<style>
  .head,
  .control {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.375rem;
    min-width: 0;
  }

  label {
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  .control :global(:is(input:not([type]), textarea, select)) {
    flex: 1;
    width: 0;
  }

  .control :global(textarea) {
    min-height: calc(var(--rows, 3) * 1lh + 0.625rem);
    max-height: calc(12lh + 0.625rem);
    resize: vertical;
    field-sizing: content;
  }
</style>
