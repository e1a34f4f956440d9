<!-- @component The row of tabs for a bits-ui `Tabs.Root`. It scrolls sideways if it is too narrow. -->
<script lang="ts">
  import { Tabs } from 'bits-ui';

  interface Props {
    label: string;
    /** `name` is the accessible one, where the label is only its beginning. */
    tabs: readonly { readonly value: string; readonly label: string; readonly name?: string }[];
  }

  const { label, tabs }: Props = $props();
</script>

<Tabs.List aria-label={label}>
  {#snippet child({ props })}
    <div {...props} class="tabs">
      {#each tabs as tab (tab.value)}
        <Tabs.Trigger value={tab.value} aria-label={tab.name} title={tab.name}>
          {tab.label}
        </Tabs.Trigger>
      {/each}
    </div>
  {/snippet}
</Tabs.List>

<style>
  .tabs {
    display: flex;
    min-width: 0;
    height: var(--bar-height);
    overflow-x: auto;
    scrollbar-width: none;
  }

  .tabs :global {
    button {
      padding: 0 0.4375rem;
      border: 0;
      outline-offset: -4px;
      background: none;
      color: var(--text-muted);
      white-space: nowrap;
    }

    button:hover {
      color: var(--text);
    }

    button[data-state='active'] {
      background: linear-gradient(var(--accent) 0 0) bottom / calc(100% - 0.875rem) 2px no-repeat;
      color: var(--text);
      font-weight: 600;
    }
  }
</style>
