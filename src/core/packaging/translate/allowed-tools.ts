import { openaiYamlOf } from '../../skill/frontmatter';
import { OPENAI_YAML } from '../../skill/skill';
import { valueAt } from '../../yaml/nodes';
import { fieldOf } from '../../yaml/view';
import type { Step } from './draft';
import { isSet, plainTextOf, textItemsOf } from './values';

const KEY = 'allowed-tools';
const TOOLS = ['dependencies', 'tools'];
/** `mcp__github__create_issue`, `mcp__github__*` and `mcp__github` all name `github`. */
const MCP_SERVER = /\bmcp__([\w-]{1,200}?)(?=__|[^\w-]|$)/g;

/** The portable form is one line, with spaces between the tools. */
export const writeToolsOnOneLine: Step = (draft) => {
  const field = draft.frontmatter && fieldOf(draft.frontmatter, KEY);
  if (!field) return;
  const { node, value } = field;
  if (!isSet(value)) {
    draft.removeFields([KEY]);
    draft.changes.push(`Removed \`${KEY}\`, which is empty.`);
    return;
  }
  const isWrapped = node.kind === 'scalar' && node.source.includes('\n');
  const tools = isWrapped ? node.text.split('\n') : textItemsOf(node);
  if (!tools) return;
  draft.setField([KEY], tools.join(' ').trim());
  draft.changes.push(`Wrote \`${KEY}\` on one line, which is its portable form.`);
};

export const offerMcpDependencies: Step = (draft) => {
  const field = draft.frontmatter && fieldOf(draft.frontmatter, KEY);
  if (!field) return;
  const servers = [...plainTextOf(field).matchAll(MCP_SERVER)].flatMap((match) => match[1] ?? []);
  for (const server of new Set(servers)) {
    const listed = valueAt(openaiYamlOf(draft.copy)?.values, TOOLS) ?? [];
    if (!Array.isArray(listed) || listed.some((tool) => valueAt(tool, ['value']) === server)) {
      continue;
    }
    const offer = `Tell Codex that the skill needs the MCP server \`${server}\`, which \`${KEY}\` names.`;
    if (!draft.ask('offer', server, offer, draft.spotOf(KEY))) continue;
    draft.setOpenaiValue([...TOOLS, listed.length], { type: 'mcp', value: server });
    draft.changes.push(`Added \`${server}\` to \`dependencies.tools\` in \`${OPENAI_YAML}\`.`);
  }
};
