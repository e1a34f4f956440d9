<!-- @component What a skill costs at each of the three stages at which a model loads it. -->
<script lang="ts">
  import { CLAUDE_CODE_CONTROLS } from '../../../core/clients/claude-code/facts';
  import { SPEC_ADVICE } from '../../../core/clients/spec/facts';
  import { LIMITS } from '../../../core/limits';
  import { countOf, formatBytes, formatNumber } from '../../../core/shared/format';
  import { mainFileOf, type Skill } from '../../../core/skill/skill';
  import { tokenBudgetOf } from '../../../core/tokens/budget';
  import { claudeRatio, estimateForClaude } from '../../../core/tokens/claude-estimate';
  import { setup } from '../../../workspace/model/setup.svelte';
  import { tokenCounts } from '../../../workspace/model/tokens.svelte';
  import ToneIcon from '../../kit/ToneIcon.svelte';

  const { skill }: { skill: Skill } = $props();

  const { main, onDemand, uncounted } = $derived(
    tokenBudgetOf(skill, (file) => tokenCounts.of(file)),
  );
  const mainFile = $derived(mainFileOf(skill));
  const isMainCurrent = $derived(!mainFile || tokenCounts.isCurrent(mainFile));
  const model = $derived(setup.choiceOf('claude-code', CLAUDE_CODE_CONTROLS.model));
  const isLong = $derived((main?.body ?? 0) > SPEC_ADVICE.bodyTokens);

  const cards = $derived([
    {
      title: 'Always loaded',
      tokens: main?.listing,
      isCurrent: isMainCurrent,
      note: 'in the listing',
    },
    {
      title: 'When used',
      tokens: main?.body,
      isCurrent: isMainCurrent,
      note: `${isLong ? 'over' : 'of'} ${formatNumber(SPEC_ADVICE.bodyTokens)} advised`,
      isOver: isLong,
    },
    {
      title: 'On demand',
      tokens: onDemand?.tokens,
      isCurrent: onDemand !== undefined,
      note: onDemand?.files ? `in ${countOf(onDemand.files, 'other file')}` : 'in other files',
    },
  ]);
</script>

<dl aria-label="Tokens">
  {#each cards as { title, tokens, isCurrent, note, isOver } (title)}
    <div class="card" aria-busy={!isCurrent && !tokenCounts.error}>
      <dt class="muted">{title}</dt>
      <dd class="count">
        {#if tokens === undefined}
          <strong>{isCurrent ? '–' : '…'}</strong>
        {:else if tokens === 0}
          <strong>0</strong>
        {:else}
          <strong>{formatNumber(tokens)}</strong>
          <span class="hint" title="Estimate for Claude {model.label}">
            <span class="visually-hidden">tokens, for Claude</span>
            ≈{formatNumber(estimateForClaude(tokens, model.value))}
          </span>
        {/if}
      </dd>
      <dd class="hint note">
        {#if isOver}<ToneIcon tone="warning" size={12} />{/if}{note}
      </dd>
    </div>
  {/each}
</dl>
<p class="hint">
  {#if tokenCounts.error}
    Tokens could not be counted. {tokenCounts.error} Trying again…
  {:else}
    Tokens, exact for OpenAI’s o200k. ≈ is an estimate for {model.label} (×{claudeRatio(
      model.value,
    )}).
  {/if}
  {#if uncounted > 0}
    Not counted: {countOf(uncounted, 'file')} over {formatBytes(LIMITS.editableBytes)}.
  {/if}
</p>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }

  .card {
    padding: 0.5rem 0.625rem;
    overflow-wrap: normal;
  }

  .count {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.375rem;
    font-variant-numeric: tabular-nums;
  }

  strong {
    font-size: 1.1875rem;
    line-height: 1.3;
  }

  .note {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
</style>
