<!-- @component Shows what a fix would do to each file, and asks whether to apply it. -->
<script lang="ts">
  import { indexById } from '../../core/shared/collections';
  import { asCode } from '../../core/shared/prose';
  import { isExecutable, type Skill, type SkillFile } from '../../core/skill/skill';
  import { textOf } from '../../core/skill/text';
  import Dialog from '../kit/Dialog.svelte';
  import Diff from '../kit/Diff.svelte';
  import type { OverlayProps } from '../kit/overlays';
  import Prose from '../kit/Prose.svelte';

  interface Props extends OverlayProps<true> {
    title: string;
    before: Skill;
    after: Skill;
  }

  const { title, before, after, onclose }: Props = $props();

  const changes = $derived.by(() => {
    const [olds, news] = [indexById(before.files), indexById(after.files)];
    return [...new Set([...olds.keys(), ...news.keys()])]
      .map((id) => ({ id, old: olds.get(id), fixed: news.get(id) }))
      .filter(({ old, fixed }) => old !== fixed);
  });

  const textIn = (file?: SkillFile) => (file && textOf(file)?.text) ?? '';

  function describe(old?: SkillFile, fixed?: SkillFile): string {
    const path = asCode((old ?? fixed)?.path ?? '');
    if (!old) return `${path} is added.`;
    if (!fixed) return `${path} is removed.`;
    if (old.path !== fixed.path) return `${path} becomes ${asCode(fixed.path)}.`;
    if (isExecutable(old) !== isExecutable(fixed)) return `${path} becomes executable.`;
    if (textIn(old) !== textIn(fixed)) return `${path} changes:`;
    return `${path} keeps its text; only its line ends or its byte-order mark change.`;
  }
</script>

<Dialog title={title.replaceAll('`', '')} width="44rem" {onclose}>
  {#if before.folder !== after.folder}
    <p><Prose text="The folder {asCode(before.folder)} becomes {asCode(after.folder)}." /></p>
  {/if}
  {#each changes as { id, old, fixed } (id)}
    <div class="field">
      <p><Prose text={describe(old, fixed)} /></p>
      <Diff before={textIn(old)} after={textIn(fixed)} />
    </div>
  {/each}
  {#snippet footer()}
    <button class="button" onclick={() => onclose()}>Cancel</button>
    <button class="button primary" data-autofocus onclick={() => onclose(true)}>Apply</button>
  {/snippet}
</Dialog>
