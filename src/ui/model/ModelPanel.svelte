<script lang="ts">
  import { Tabs } from 'bits-ui';
  import { CLIENT_IDS, LABELS } from '../../core/clients/ids';
  import TabBar from '../kit/TabBar.svelte';
  import ClientTab from './client/ClientTab.svelte';
  import DocumentedClients from './DocumentedClients.svelte';
  import Overview from './overview/Overview.svelte';
  import WhenUsed from './when-used/WhenUsed.svelte';

  const TABS = [
    { value: 'overview', label: 'Overview' },
    ...CLIENT_IDS.map((value) => ({ value, label: LABELS[value] })),
    { value: 'documented', label: 'Other clients' },
    { value: 'when-used', label: 'When used' },
  ];

  let panel = $state<HTMLElement>();
  let tab = $state('overview');
  const client = $derived(CLIENT_IDS.find((id) => id === tab));

  /** The button that leads to a tab goes away with its own, so the focus moves to the new tab. */
  function show(value: string) {
    tab = value;
    panel?.querySelector<HTMLElement>(`[role=tab][data-value=${value}]`)?.focus();
  }
</script>

<Tabs.Root bind:value={tab}>
  {#snippet child({ props })}
    <section {...props} class="panel" aria-label="What the model sees" bind:this={panel}>
      <div class="bar"><TabBar label="Views" tabs={TABS} /></div>
      {#each TABS as { value } (value)}
        <Tabs.Content {value}>
          {#snippet child({ props })}
            <div {...props} class="content">
              {#if tab === value}
                {#if client}
                  <ClientTab {client} />
                {:else if tab === 'documented'}
                  <DocumentedClients />
                {:else if tab === 'when-used'}
                  <WhenUsed />
                {:else}
                  <Overview {show} />
                {/if}
              {/if}
            </div>
          {/snippet}
        </Tabs.Content>
      {/each}
    </section>
  {/snippet}
</Tabs.Root>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }

  .bar {
    padding: 0 0.5625rem;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  /* Too many tabs for one row, and none should be out of sight. */
  .bar :global([role='tablist']) {
    flex-wrap: wrap;
    height: auto;
  }

  .bar :global([role='tab']) {
    height: 2rem;
  }

  @container (width < 27rem) {
    .bar :global([role='tab']) {
      font-size: var(--text-small);
    }

    .bar {
      padding: 0 0.125rem;
    }
  }

  .content {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.75rem 1rem 1rem;
    outline-offset: -2px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
