<!-- @component The body of SKILL.md, so that a whole skill can be written without seeing YAML. -->
<script lang="ts">
  import { instructionsOf, setInstructions } from '../../../core/authoring/instructions';
  import { frontmatterOf } from '../../../core/skill/frontmatter';
  import { mainFileOf, type Skill } from '../../../core/skill/skill';
  import { library } from '../../../workspace/library.svelte';
  import Row from './Row.svelte';

  /** A text area lays out all of its text at each keystroke, so a longer body is left to Source. */
  const LONGEST = 50_000;

  const { skill }: { skill: Skill } = $props();
  const file = $derived(mainFileOf(skill));
  const frontmatter = $derived(file && frontmatterOf(file));
  const value = $derived(frontmatter && instructionsOf(frontmatter));

  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
    if (!file || !frontmatter) return;
    library.type(skill.id, file.id, [setInstructions(frontmatter, currentTarget.value)]);
  }
</script>

{#if value !== undefined && value.length <= LONGEST}
  <Row label="Instructions" hint="What the model reads once it has chosen the skill, in Markdown.">
    {#snippet control(ties)}<textarea {...ties} {value} {oninput} rows="8" style:--rows="8"
      ></textarea>{/snippet}
  </Row>
{:else if value !== undefined}
  <p class="hint">The instructions are too long for this form. Edit them in Source.</p>
{/if}
