<!-- @component A form over the open skill's frontmatter and agents/openai.yaml. -->
<script lang="ts">
  import { selection } from '../../../workspace/selection.svelte';
  import Form from './Form.svelte';
</script>

{#each selection.skillId ? [selection.skillId] : [] as skillId (skillId)}
  <Form {skillId} />
{/each}
