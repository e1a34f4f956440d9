<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** A CSS length. The dialog is never wider than the screen. */
    width?: string;
    /** A CSS length, for content that changes and should not move the dialog. */
    height?: string;
    /** Leaves the padding and the scrolling to the content. */
    flush?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const DOUBLE_CLICK_MS = 400;

  const { title, onclose, width = '34rem', height, flush, children, footer }: Props = $props();
  let frame = $state<HTMLElement>();

  const openedAt = performance.now();

  /** The second half of a double click on the opening button lands on the backdrop. */
  function ignoreDoubleClick(event: PointerEvent) {
    if (event.timeStamp < openedAt + DOUBLE_CLICK_MS) event.preventDefault();
  }

  /** Starts on the element marked `data-autofocus`, or else on the dialog itself. */
  function focusFirst(event: Event) {
    event.preventDefault();
    (frame?.querySelector<HTMLElement>('[data-autofocus]') ?? frame)?.focus();
  }
</script>

<Dialog.Root open onOpenChange={() => onclose()}>
  <div class="backdrop">
    <Dialog.Content
      onInteractOutside={ignoreDoubleClick}
      onOpenAutoFocus={focusFirst}
      onCloseAutoFocus={(event) => event.preventDefault()}
    >
      {#snippet child({ props })}
        <div {...props} class="dialog" style:width style:height bind:this={frame}>
          <div class="top">
            <Dialog.Title level={2} class="truncate">{title}</Dialog.Title>
            <Dialog.Close class="button quiet icon" aria-label="Close">
              <X size={16} />
            </Dialog.Close>
          </div>
          <div class={['body', { flush }]}>{@render children()}</div>
          {#if footer}<div class="bottom">{@render footer()}</div>{/if}
        </div>
      {/snippet}
    </Dialog.Content>
  </div>
</Dialog.Root>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    align-items: start;
    justify-content: center;
    padding: min(9vh, 6vw) 0.5rem;
    background: light-dark(#1d1f2359, #000000a6);
  }

  .dialog {
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-large);
    font-weight: 600;
  }

  .body {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }

  .body:not(.flush) {
    gap: 0.75rem;
    padding: 1rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  .bottom {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.5rem;
    padding: 0.625rem 1rem;
    border-top: 1px solid var(--border);
    background: var(--surface-sunken);
  }
</style>
