<!-- @component Where a client looks for skills, and how one is called. -->
<script lang="ts">
  import type { ClientFacts } from '../../../core/clients/client';
  import { callOf } from '../../../core/invocation/call';
  import Disclosure from './Disclosure.svelte';
  import { SCOPES } from './scopes';

  const { facts, name = 'name' }: { facts: ClientFacts; name?: string } = $props();
  const call = $derived(callOf(facts, name));
</script>

<Disclosure title="Folders">
  {#snippet summary()}
    <span class="muted truncate">
      {#if call}called as <code>{call}</code>{:else}those that it is given{/if}
    </span>
  {/snippet}
  <dl class="wide">
    {#each SCOPES as { scope, label } (scope)}
      {const folders = $derived(facts.folders.filter((folder) => folder.scope === scope))}
      {#if folders.length > 0}
        <dt class="muted">{label}</dt>
        <dd>
          {#each folders as { path } (path)}<code>{path}</code>{/each}
        </dd>
      {/if}
    {/each}
  </dl>
</Disclosure>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: 0.25rem 0.75rem;
  }

  dd {
    display: grid;
  }
</style>
