<!-- @component What a client sends to the model when the open skill is invoked. -->
<script lang="ts">
  import { LABELS } from '../../../core/clients/ids';
  import { INVOKING_CLIENTS, type InvokingClient } from '../../../core/invocation/call';
  import { countOf } from '../../../core/shared/format';
  import { Query } from '../../../workspace/analysis/query.svelte';
  import { aboutOpenSkill } from '../../../workspace/model/asking';
  import { setup } from '../../../workspace/model/setup.svelte';
  import Prose from '../../kit/Prose.svelte';
  import Pending from '../Pending.svelte';
  import Topic from './Topic.svelte';

  const NOTES: Readonly<Record<InvokingClient, string>> = {
    'claude-code': 'The body without its frontmatter. No command is run here.',
    codex: 'For `$name`: the whole file, frontmatter included. Nothing is substituted.',
    'copilot-cli':
      'The body, inside `<skill-context>` with the skill’s folder and its files, which are not shown.',
    'gemini-cli':
      'Once the user consents: the body, inside `<activated_skill>` with a tree of up to 200 files, which is not shown.',
    opencode:
      'The body, inside `<skill_content>` with the skill’s folder and up to 10 of its files, which are not shown.',
  };
  const TAGS = { command: 'would run', 'run-time': 'set at run time' } as const;

  let client = $state<InvokingClient>('claude-code');
  let typed = $state('');
  const query = new Query('message', () => aboutOpenSkill(setup.withoutStandIns, client, typed));
</script>

<Topic title="What the model receives" isBusy={!query.isCurrent}>
  {#snippet control()}
    <select aria-label="Client" bind:value={client}>
      {#each INVOKING_CLIENTS as id (id)}<option value={id}>{LABELS[id]}</option>{/each}
    </select>
  {/snippet}
  {#if client === 'claude-code'}
    <label>
      Sample arguments
      <input
        bind:value={typed}
        spellcheck="false"
        maxlength="2000"
        placeholder="one &quot;two words&quot;"
      />
    </label>
  {/if}
  <Pending {query} />
  {#if query.value === null}
    <p class="muted">Nothing can be shown for {LABELS[client]}. The findings say why.</p>
  {:else if query.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <pre
      tabindex="0"
      role="group"
      aria-label="Message">{#each query.value.parts as { text, kind }, index (index)}{#if kind}<mark
            class={kind}
            >{#if kind === 'command' || kind === 'run-time'}<span class="tag">{TAGS[kind]}</span
              >{/if}{text}</mark
          >{:else}{text}{/if}{/each}</pre>
    <p class="hint">
      <Prose text={NOTES[client]} />
      {#if query.value.unshown > 0}
        The model also gets {countOf(query.value.unshown, 'more character')}, too many to show.
      {/if}
    </p>
  {/if}
</Topic>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  input {
    flex: 1;
  }

  pre {
    max-height: 17rem;
    padding: 0.5rem 0.625rem;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    overflow-y: auto;
    font-size: var(--text-listing);
    white-space: pre-wrap;
  }

  mark {
    border-radius: 3px;
    background: var(--accent-soft);
    color: inherit;
    text-decoration: underline dotted;
  }

  .command {
    background: var(--warning-soft);
    text-decoration: none;
  }

  .tag {
    padding: 0 0.3125rem;
    color: var(--text-muted);
    font-family: var(--font-sans);
    font-weight: 600;
    user-select: none;
  }

  .command .tag {
    color: var(--warning);
  }
</style>
