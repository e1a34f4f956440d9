<!-- @component Takes files dropped anywhere but on an element marked `data-accepts-files`. -->
<script lang="ts">
  const { ondrop }: { ondrop: (data: DataTransfer) => void } = $props();
  let isOver = $state(false);
  // An image dragged from the page itself also counts as a file.
  let isFromPage = false;

  function take(event: DragEvent) {
    const { dataTransfer: data, target, type } = event;
    const isTaken = target instanceof Element && target.closest('[data-accepts-files]');
    const isOurs = data?.types.includes('Files') && !isFromPage && !isTaken;
    isOver = Boolean(isOurs) && type === 'dragover';
    if (type === 'drop') isFromPage = false;
    if (!data || !isOurs) return;
    event.preventDefault();
    // The editor would otherwise insert the file's text.
    event.stopPropagation();
    if (type === 'drop') ondrop(data);
  }
</script>

<svelte:window
  ondragstart={() => (isFromPage = true)}
  ondragend={() => (isFromPage = false)}
  ondragovercapture={take}
  ondropcapture={take}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

{#if isOver}
  <div class="target">
    <p><strong>Drop to import</strong> a zip, a folder or a <code>SKILL.md</code></p>
  </div>
{/if}

<style>
  .target {
    position: fixed;
    inset: 0.375rem;
    z-index: 30;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 70%, transparent);
    pointer-events: none;
  }

  p {
    padding: 0.75rem 1.25rem;
    border-radius: var(--radius-large);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    font-size: var(--text-large);
  }
</style>
