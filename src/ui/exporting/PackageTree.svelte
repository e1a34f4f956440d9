<!-- @component The files in a zip or, if there are several zips, the list of downloads. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { PackageOutline, TreeRow } from '../../core/packaging/outline';
  import { sumOf } from '../../core/shared/collections';
  import { countOf, formatBytes } from '../../core/shared/format';
  import ToneIcon from '../kit/ToneIcon.svelte';
  import VirtualList from '../kit/VirtualList.svelte';

  interface Props {
    packages: readonly PackageOutline[];
    /** The names of the zips that have been downloaded. */
    saved: ReadonlySet<string>;
    disabled: boolean;
    onsave: (fileName: string) => unknown;
  }

  const { packages, saved, disabled, onsave }: Props = $props();
  let opened = $state<string>();

  const only = $derived(packages.length === 1 ? packages[0] : undefined);
  const items: readonly (PackageOutline | TreeRow)[] = $derived(
    only?.tree ?? packages.flatMap((zip) => (zip.fileName === opened ? [zip, ...zip.tree] : zip)),
  );
</script>

{#snippet download({ fileName, isReady }: PackageOutline)}
  {const isOpen = $derived(opened === fileName)}
  {const Chevron = $derived(isOpen ? ChevronDown : ChevronRight)}
  <div class="row" role="listitem">
    <button
      class="toggle"
      aria-expanded={isOpen}
      onclick={() => (opened = isOpen ? undefined : fileName)}
    >
      <Chevron size={13} aria-hidden="true" /><span class="truncate">{fileName}</span>
    </button>
    {#if saved.has(fileName)}<ToneIcon tone="ok" />{/if}
    {#if isReady}
      <button class="link" aria-label="Save {fileName}" {disabled} onclick={() => onsave(fileName)}>
        Save
      </button>
    {:else}
      <ToneIcon tone="error" /><span class="hint">Held back</span>
    {/if}
  </div>
{/snippet}

{#snippet file({ path, name, depth, size, isExecutable, linkTo }: TreeRow)}
  {const level = $derived(only ? depth : depth + 1)}
  <div class="row" role="listitem" aria-label={path} title={linkTo ? `${path} → ${linkTo}` : path}>
    <code
      class={['truncate', { muted: name.endsWith('/') }]}
      style:padding-left="{level * 0.75}rem"
    >
      {name}
    </code>
    {#if linkTo}<span class="hint">link</span>{/if}
    {#if isExecutable}<span class="hint">executable</span>{/if}
    {#if size !== undefined}<span class="hint">{formatBytes(size)}</span>{/if}
  </div>
{/snippet}

<div class="top">
  <h3>{only?.fileName ?? countOf(packages.length, 'zip')}</h3>
  <p class="hint">
    {countOf(
      sumOf(packages, ({ fileCount }) => fileCount),
      'file',
    )},
    {formatBytes(sumOf(packages, ({ size }) => size))} unpacked
  </p>
</div>
<VirtualList
  {items}
  rowHeight={only ? 24 : 28}
  keyOf={(item) => ('tree' in item ? item.fileName : `/${item.path}`)}
  role="list"
  aria-label={only ? 'Files in the zip' : 'Zips'}
  tabindex={0}
>
  {#snippet row(item)}
    {#if 'tree' in item}{@render download(item)}{:else}{@render file(item)}{/if}
  {/snippet}
</VirtualList>

<style>
  .top {
    padding: 1rem 1rem 0.5rem;
    overflow-wrap: anywhere;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    padding: 0 1rem;
    white-space: nowrap;

    > :first-child {
      flex: 1;
    }
  }

  .hint {
    font-variant-numeric: tabular-nums;
  }

  button {
    min-height: 1.5rem;
  }

  .toggle {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }
</style>
