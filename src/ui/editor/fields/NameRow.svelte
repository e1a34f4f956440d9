<script lang="ts">
  import { nameProblem } from '../../../core/organising/names';
  import { asCode } from '../../../core/shared/prose';
  import { renameSkillEdits } from '../../../core/skill/rename';
  import { library } from '../../../workspace/library.svelte';
  import type { Binding } from './binding';
  import Row from './Row.svelte';

  const { binding }: { binding: Binding } = $props();
  const { skill, text } = $derived(binding);
  let typed = $derived(text);
  const name = $derived(typed.trim());
  const problem = $derived(name === text ? undefined : nameProblem(name));
  const folder = $derived(asCode(skill?.folder ?? ''));

  function rename() {
    if (!skill || problem || name === text) return;
    library.edit(`rename ${skill.folder}`, skill.id, renameSkillEdits(skill, name));
  }
</script>

<Row
  label="Name"
  note={name === text || problem ? '' : 'Press Enter to rename'}
  hint={problem ??
    `Lowercase letters, digits and hyphens. The folder ${folder} is renamed with it.`}
>
  {#snippet control(ties)}
    <input
      {...ties}
      bind:value={typed}
      aria-invalid={!!problem}
      autocomplete="off"
      spellcheck="false"
      onchange={rename}
    />
  {/snippet}
</Row>
