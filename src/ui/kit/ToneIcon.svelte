<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Tone } from './tone';

  const LOOKS = {
    ok: { Icon: Check, color: 'var(--ok)' },
    warning: { Icon: TriangleAlert, color: 'var(--warning)' },
    error: { Icon: X, color: 'var(--error)' },
    info: { Icon: Info, color: 'var(--text-muted)' },
    unknown: { Icon: CircleQuestionMark, color: 'var(--text-muted)' },
  };

  const { tone, size = 14 }: { tone: Tone; size?: number } = $props();
  const { Icon, color } = $derived(LOOKS[tone]);
</script>

<Icon {size} {color} strokeWidth={2.25} aria-hidden="true" />
