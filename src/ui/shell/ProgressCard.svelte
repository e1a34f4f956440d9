<!-- @component The task that is under way, if any, with the way to cancel it. -->
<script lang="ts">
  import { progress } from '../../workspace/progress.svelte';
  import Prose from '../kit/Prose.svelte';

  const task = $derived(progress.current);
</script>

<section aria-label="Progress" aria-live="polite">
  {#if task}
    <div class="card late">
      <p id="task-label" class="truncate"><Prose text={task.label} /></p>
      {#if task.fraction === undefined}
        <progress aria-labelledby="task-label"></progress>
      {:else}
        <progress aria-labelledby="task-label" value={task.fraction}></progress>
      {/if}
      <button class="button small" onclick={task.cancel}>Cancel</button>
    </div>
  {/if}
</section>

<style>
  .card {
    position: fixed;
    top: 3.5rem;
    left: 50%;
    z-index: 10;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.125rem 0.75rem;
    width: min(22rem, 100vw - 1.5rem);
    border-color: var(--border-strong);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    translate: -50%;
  }

  progress {
    width: 100%;
  }

  button {
    grid-area: 1 / 2 / span 2;
  }
</style>
