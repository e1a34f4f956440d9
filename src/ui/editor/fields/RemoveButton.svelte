<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  const { what, onremove }: { what: string; onremove: () => void } = $props();

  function remove({ currentTarget }: { currentTarget: HTMLElement }) {
    // The button is about to go, and the focus must not go with it.
    currentTarget.closest('fieldset')?.focus({ preventScroll: true });
    onremove();
  }
</script>

<button class="button quiet small icon" aria-label="Remove {what}" title="Remove" onclick={remove}>
  <X size={14} />
</button>
