<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { LIMITS } from '../../core/limits';
  import { extensionOf } from '../../core/skill/paths';
  import { mainFileOf, OPENAI_YAML } from '../../core/skill/skill';
  import { textOf } from '../../core/skill/text';
  import { selection } from '../../workspace/selection.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import Lazy from '../kit/Lazy.svelte';
  import TabBar from '../kit/TabBar.svelte';
  import Breadcrumb from './Breadcrumb.svelte';
  import { editor } from './source/editor';
  import { languageFor, MARKDOWN } from './source/languages';
  import SourceView from './source/SourceView.svelte';

  const { skill, file } = $derived(selection);
  // A paste may take a file past the limit, and has to stay open to be undone.
  const isEditable = $derived(
    file && (file.bytes.length <= LIMITS.editableBytes || editor.knows(file.id)) && !!textOf(file),
  );
  const isSvg = $derived(file && extensionOf(file.path) === 'svg');
  const hasFields = $derived(skill && (file === mainFileOf(skill) || file?.path === OPENAI_YAML));
  const hasPreview = $derived(file && languageFor(file.path) === MARKDOWN);
  const tabs = $derived([
    { value: 'source', label: 'Source' },
    ...(isEditable && hasFields ? [{ value: 'fields', label: 'Fields' }] : []),
    ...(isEditable && hasPreview ? [{ value: 'preview', label: 'Preview' }] : []),
  ]);

  let chosen = $state('source');
  const tab = $derived(tabs.some(({ value }) => value === chosen) ? chosen : 'source');
  $effect.pre(() => {
    if (selection.reveal) chosen = 'source';
  });
</script>

<Tabs.Root bind:value={() => tab, (value) => (chosen = value)}>
  {#snippet child({ props })}
    <section {...props} aria-label="Editor">
      {#if skill && file}
        <div class="bar">
          <Breadcrumb folder={skill.folder} {file} />
          <TabBar label="Views of the file" {tabs} />
        </div>
      {:else}
        <EmptyState title="This skill has no files">
          <p>Add a <code>SKILL.md</code> to it, or undo.</p>
        </EmptyState>
      {/if}
      <Tabs.Content value="source" tabindex={-1}>
        {#if file && (!isEditable || isSvg)}
          <Lazy load={() => import('./FileView.svelte')} />
        {/if}
        <SourceView file={isEditable ? file : undefined} />
      </Tabs.Content>
      <Tabs.Content value="fields" tabindex={-1}>
        {#if tab === 'fields'}<Lazy load={() => import('./fields/FieldsView.svelte')} />{/if}
      </Tabs.Content>
      <Tabs.Content value="preview">
        {#if tab === 'preview'}<Lazy load={() => import('./preview/PreviewView.svelte')} />{/if}
      </Tabs.Content>
    </section>
  {/snippet}
</Tabs.Root>

<style>
  section,
  section > :global([role='tabpanel']) {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }

  .bar {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
    padding: 0 0.5rem 0 1rem;
    box-shadow: inset 0 -1px var(--border);
  }
</style>
