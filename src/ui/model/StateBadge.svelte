<script lang="ts">
  import type { Entry } from '../../core/clients/client';
  import Badge from '../kit/Badge.svelte';
  import { labelOf, STATES } from './states';

  const { entry }: { entry: Entry } = $props();
</script>

<Badge tone={STATES[entry.state].tone}>{labelOf(entry)}</Badge>
