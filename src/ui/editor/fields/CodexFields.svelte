<script lang="ts">
  import { tick } from 'svelte';
  import type { Binding } from './binding';
  import IconRow from './IconRow.svelte';
  import OtherKeys from './OtherKeys.svelte';
  import RemoveButton from './RemoveButton.svelte';
  import TextRow from './TextRow.svelte';

  /** The whole of agents/openai.yaml. */
  const { root }: { root: Binding } = $props();
  let form = $state<HTMLElement>();

  const colour = $derived(root.at('interface', 'brand_color'));
  const tools = $derived(root.at('dependencies', 'tools'));
  const toolCount = $derived(tools.items?.length ?? 0);

  async function addServer() {
    tools.at(toolCount).commit({ type: 'mcp', value: '' });
    await tick();
    form?.querySelector<HTMLElement>('.card:last-of-type input')?.focus();
  }
</script>

<div class="columns">
  <TextRow binding={root.at('interface', 'display_name')} />
  <TextRow binding={colour} label="Colour, as #RRGGBB">
    <input
      type="color"
      aria-label="Pick a colour"
      value={/^#[\da-f]{6}$/i.test(colour.text) ? colour.text : '#808080'}
      oninput={({ currentTarget }) => colour.type(currentTarget.value.toUpperCase())}
    />
  </TextRow>
  <IconRow binding={root.at('interface', 'icon_small')} />
  <IconRow binding={root.at('interface', 'icon_large')} />
  <TextRow binding={root.at('interface', 'short_description')} />
  <TextRow binding={root.at('interface', 'default_prompt')} />
  <OtherKeys
    map={root.at('interface')}
    besides={[
      'display_name',
      'brand_color',
      'icon_small',
      'icon_large',
      'short_description',
      'default_prompt',
    ]}
  />
  <OtherKeys map={root.at('policy')} besides={['allow_implicit_invocation']} />
  <OtherKeys map={root.at('dependencies')} besides={['tools']} />
  <OtherKeys map={root} besides={['interface', 'policy', 'dependencies']} />
</div>

<div class="servers" bind:this={form}>
  <h4>MCP servers that the skill needs</h4>
  {#each { length: toolCount }, index (index)}
    {const tool = $derived(tools.at(index))}
    <div class="card columns" role="group" aria-label="Dependency {index + 1}">
      <TextRow binding={tool.at('value')} label="Server name">
        <RemoveButton what="dependency {index + 1}" onremove={() => tool.commit()} />
      </TextRow>
      <TextRow binding={tool.at('description')} label="Needed for" />
      <TextRow binding={tool.at('url')} label="URL, if remote" />
      <TextRow binding={tool.at('command')} label="Command, if local" />
      <TextRow binding={tool.at('transport')} />
      <TextRow binding={tool.at('type')} />
      <OtherKeys
        map={tool}
        besides={['value', 'description', 'url', 'command', 'transport', 'type']}
      />
    </div>
  {/each}
  <button class="button" onclick={addServer}>Add an MCP server</button>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.75rem;
  }

  .servers {
    display: grid;
    gap: 0.75rem;
  }

  h4 {
    margin-bottom: -0.375rem;
    font-weight: 500;
  }

  button {
    justify-self: start;
  }

  input {
    width: 2.25rem;
    height: 1.875rem;
    padding: 0.125rem;
  }
</style>
