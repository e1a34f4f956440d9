<script lang="ts">
  import { totalBytes } from '../../core/shared/bytes';
  import { countOf, formatBytes } from '../../core/shared/format';
  import type { Skill } from '../../core/skill/skill';
  import { library } from '../../workspace/library.svelte';
  import { selection } from '../../workspace/selection.svelte';
  import { storageStatus } from '../../workspace/storage/status.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import type { OverlayProps } from '../kit/overlays';
  import VirtualList from '../kit/VirtualList.svelte';

  const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

  const { onclose }: OverlayProps = $props();
  const trashed = $derived([...library.trash.values()].sort((a, b) => b.removedAt - a.removedAt));
  const count = $derived(countOf(trashed.length, 'skill'));
  /** Emptying the trash is the one thing that no undo takes back, so it asks. */
  let isAsking = $state(false);

  const sizeOf = ({ files }: Skill) => formatBytes(totalBytes(files));

  function restore(skills: readonly Skill[], what: string) {
    library.commit(`restore ${what}`, { put: skills });
    if (skills[0]) selection.open(skills[0].id);
    onclose();
  }

  function empty() {
    library.purge([...library.trash.keys()]);
    onclose();
  }
</script>

<Dialog title="Trash" flush {onclose} footer={trashed.length > 0 ? actions : undefined}>
  {#if trashed.length === 0}
    <EmptyState title={storageStatus.isLoading ? 'Opening…' : 'The trash is empty'}>
      <p>A skill that you delete or replace stays here until you empty the trash.</p>
    </EmptyState>
  {:else}
    <VirtualList items={trashed} rowHeight={52} keyOf={({ skill }) => skill.id}>
      {#snippet row({ skill, removedAt })}
        <div class="skill">
          <div class="about">
            <p class="truncate"><strong>{skill.folder}</strong></p>
            <p class="hint truncate">
              {WHEN.format(removedAt)} · {countOf(skill.files.length, 'file')} · {sizeOf(skill)}
            </p>
          </div>
          <button
            class="button small"
            aria-label="Restore {skill.folder}"
            onclick={() => restore([skill], skill.folder)}
          >
            Restore
          </button>
        </div>
      {/snippet}
    </VirtualList>
  {/if}
</Dialog>

{#snippet actions()}
  {#if isAsking}
    <p class="question" role="alert">Delete {count} for good? This cannot be undone.</p>
  {/if}
  <button class="button" onclick={() => (isAsking = !isAsking)}>
    {isAsking ? 'Cancel' : 'Empty the trash'}
  </button>
  {#if isAsking}
    <button class="button" onclick={empty}>Delete for good</button>
  {:else if trashed.length > 1}
    <button
      class="button"
      onclick={() =>
        restore(
          trashed.map(({ skill }) => skill),
          count,
        )}
    >
      Restore all
    </button>
  {/if}
{/snippet}

<style>
  .skill {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0 1rem;
  }

  .about,
  .question {
    flex: 1 1 auto;
    min-width: 0;
  }
</style>
