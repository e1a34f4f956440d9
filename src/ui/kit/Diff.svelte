<!-- @component The lines that differ between two texts, with a little context. -->
<script lang="ts">
  import { structuredPatch } from 'diff';

  const MAX_CHANGED_LINES = 400;
  const KINDS: Record<string, string> = { '+': 'ins', '-': 'del' };

  const { before, after }: { before: string; after: string } = $props();
  const patch = $derived(
    structuredPatch('', '', before, after, '', '', {
      context: 1,
      maxEditLength: MAX_CHANGED_LINES,
    }),
  );
</script>

{#if !patch}
  <p class="hint">More than {MAX_CHANGED_LINES} lines change.</p>
{:else if patch.hunks.length > 0}
  <div class="diff">
    {#each patch.hunks as hunk (hunk.oldStart)}
      <div class="hunk">
        {#each hunk.lines.filter((line) => !line.startsWith('\\')) as line, index (index)}
          <svelte:element this={KINDS[line.charAt(0)] ?? 'span'} class="line">
            <span class="sign">{line.charAt(0)}</span>{line.slice(1)}
          </svelte:element>
        {/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  .diff {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    font: var(--text-small) / 1.6 var(--font-mono);
    font-variant-ligatures: none;
  }

  .hunk + .hunk {
    border-top: 1px dashed var(--border-strong);
  }

  .line {
    display: flex;
    padding-right: 0.5rem;
    overflow-wrap: anywhere;
    text-decoration: none;
    white-space: pre-wrap;
  }

  .sign {
    flex: 0 0 1.5rem;
    color: var(--text-muted);
    text-align: center;
    user-select: none;
  }

  ins {
    background: var(--ok-soft);
  }

  del {
    background: var(--error-soft);
  }
</style>
