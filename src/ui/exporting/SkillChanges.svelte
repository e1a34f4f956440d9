<script lang="ts">
  import type { Translation } from '../../core/packaging/plan';
  import Diff from '../kit/Diff.svelte';
  import Prose from '../kit/Prose.svelte';
  import ShortList from '../kit/ShortList.svelte';

  const { translation }: { translation: Translation } = $props();
</script>

<ul>
  {#each translation.changes as change, index (index)}
    <li><Prose text={change} /></li>
  {/each}
</ul>
<ShortList items={translation.diffs}>
  {#snippet row({ path, before, after })}
    <figure>
      <figcaption class="hint"><code>{path}</code>{before ? '' : ', new'}</figcaption>
      <Diff {before} {after} />
    </figure>
  {/snippet}
</ShortList>

<style>
  ul {
    margin: 0 0 0.5rem;
    padding-left: 1rem;
    list-style: disc;
  }

  li::marker {
    color: var(--text-muted);
  }

  figcaption {
    margin-bottom: 0.125rem;
  }
</style>
