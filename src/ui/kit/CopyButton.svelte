<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { messageOf } from '../../core/shared/format';
  import { notices } from '../../workspace/notices.svelte';

  interface Props {
    label?: string;
    text: () => string | Promise<string>;
  }

  const { label = 'Copy', text }: Props = $props();
  let isCopied = $state(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(await text());
      isCopied = true;
      setTimeout(() => (isCopied = false), 1500);
    } catch (error) {
      notices.show({ message: `Nothing was copied. ${messageOf(error)}`, tone: 'error' });
    }
  }
</script>

<button class="button small" aria-live="polite" onclick={copy}>
  {#if isCopied}<Check size={13} /> Copied{:else}<Copy size={13} /> {label}{/if}
</button>
