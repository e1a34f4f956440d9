<!-- @component A titled card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    isBusy: boolean;
    /** Stands beside the title. */
    control?: Snippet;
    children: Snippet;
  }

  const { title, isBusy, control, children }: Props = $props();
</script>

<article class="card" aria-label={title} aria-busy={isBusy}>
  <header>
    <h2>{title}</h2>
    {@render control?.()}
  </header>
  {@render children()}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
  }
</style>
