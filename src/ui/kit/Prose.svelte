<!-- @component A message in which backticks mark code. Everything else in it stays plain text. -->
<script lang="ts">
  import { codeSpansOf } from '../../core/shared/prose';

  const { text }: { text: string } = $props();
</script>

{#each codeSpansOf(text) as span, index (index)}
  {#if span.isCode}<code>{span.text}</code>{:else}{span.text}{/if}
{/each}
