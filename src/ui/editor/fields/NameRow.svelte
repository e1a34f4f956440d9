<!-- @component The name, which renames the folder too at each keystroke, as one undo step. -->
<script lang="ts">
  import { nameProblem } from '../../../core/organising/names';
  import { renameSkillEdits } from '../../../core/skill/rename';
  import { history } from '../../../workspace/history.svelte';
  import { library } from '../../../workspace/library.svelte';
  import type { Binding } from './binding';
  import Row from './Row.svelte';

  const { binding }: { binding: Binding } = $props();
  const { skill, text } = $derived(binding);
  /** What the input holds while it is being typed in, which may be no name yet. */
  let draft = $state<string>();
  /** The undo step that this run of typing has made. */
  let step: number | undefined;
  const problem = $derived(draft === undefined ? undefined : nameProblem(draft.trim()));

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    draft = currentTarget.value;
    const name = draft.trim();
    if (!skill || problem || name === text) return;
    const continues = step === history.latestStep;
    library.edit(`rename ${skill.folder}`, skill.id, renameSkillEdits(skill, name));
    if (continues) history.joinLatest();
    step = history.latestStep;
  }
</script>

<Row
  label="Name"
  hint={problem ?? 'Lowercase letters, digits and hyphens. The folder is renamed with it.'}
>
  {#snippet control(ties)}
    <input
      {...ties}
      value={draft ?? text}
      aria-invalid={!!problem}
      autocomplete="off"
      spellcheck="false"
      {oninput}
      onblur={() => (draft = step = undefined)}
    />
  {/snippet}
</Row>
