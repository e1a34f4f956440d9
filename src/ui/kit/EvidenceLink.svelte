<!-- @component What a claim rests on, as a link if that is a page. -->
<script lang="ts">
  import { describeEvidence, type Evidence } from '../../core/clients/evidence';

  const { evidence }: { evidence: Evidence } = $props();
  const url = $derived('url' in evidence ? evidence.url : undefined);
</script>

{#if url}
  <a href={url} target="_blank" rel="noreferrer">{describeEvidence(evidence)}</a>
{:else}
  <span>{describeEvidence(evidence)}</span>
{/if}

<style>
  a {
    color: inherit;
    text-decoration-color: var(--border-strong);
  }
</style>
