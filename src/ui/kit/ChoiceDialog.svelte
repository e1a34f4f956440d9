<!-- @component Picks one of many choices by a few letters of its label. -->
<script lang="ts">
  import fuzzysort from 'fuzzysort';
  import { countOf } from '../../core/shared/format';
  import { shortcutLabel, type Command } from './command';
  import type { OverlayProps } from './overlays';
  import Picker from './Picker.svelte';

  interface Props extends OverlayProps<Command> {
    title: string;
    placeholder: string;
    /** In the order in which they are shown before anything is typed. */
    choices: readonly Command[];
  }

  const SHOWN = 50;

  const { title, placeholder, choices, onclose }: Props = $props();
  let query = $state('');

  const numbered = $derived(choices.map((choice, index) => ({ ...choice, key: String(index) })));
  const { items, total } = $derived.by(() => {
    if (query.trim() === '') return { items: numbered.slice(0, SHOWN), total: numbered.length };
    const matches = fuzzysort.go(query, numbered, { key: 'label', limit: SHOWN, threshold: 0.2 });
    return { items: matches.map(({ obj }) => obj), total: matches.total };
  });
</script>

<Picker
  {title}
  {placeholder}
  {items}
  {onclose}
  status={total > 0 ? countOf(total, 'match', 'matches') : 'Nothing matches.'}
  keyOf={({ key }) => key}
  bind:query
>
  {#snippet row({ label, shortcut })}
    <span class="truncate">{label}</span>
    {#if shortcut}<span class="hint">{shortcutLabel(shortcut)}</span>{/if}
  {/snippet}
</Picker>
