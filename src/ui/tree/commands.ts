import { isExecutable } from '../../core/skill/skill';
import { STARTERS } from '../../core/organising/starters';
import { selection } from '../../workspace/selection.svelte';
import type { Command } from '../kit/command';
import { openReview } from '../review/commands';
import { fileNode, skillNode, type Node } from './rows';

type Actions = typeof import('./actions');

/** The actions need the YAML and Markdown parsers, so they load at the first use. */
export async function act(action: (actions: Actions) => unknown): Promise<void> {
  await action(await import('./actions'));
}

function command(label: string, action: (actions: Actions) => unknown, shortcut?: string): Command {
  return { label, shortcut, run: () => act(action) };
}

export function starterCommands(): Command[] {
  return STARTERS.map((starter) =>
    command(starter.label, ({ createSkillFrom }) => createSkillFrom(starter)),
  );
}

function creationCommands(node: Node): Command[] {
  return (['file', 'folder'] as const).map((kind) =>
    command(`New ${kind}…`, ({ create, folderOf }) => create(kind, folderOf(node))),
  );
}

/** The header's New menu. */
export function newCommands(): Command[][] {
  const { skill } = selection;
  return [starterCommands(), skill ? creationCommands(skillNode(skill)) : []];
}

/** What can be done to one node. `subject` follows the verb where the node is not in view. */
function changeCommands(node: Node, subject = ''): Command[] {
  const { kind, file } = node;
  const mode = file && isExecutable(file) ? 'not executable' : 'executable';
  return [
    command(`Rename${subject}…`, ({ rename }) => rename(node), 'F2'),
    kind !== 'skill' && command(`Move${subject} to…`, (actions) => actions.chooseDestination(node)),
    command(`Duplicate${subject}`, ({ duplicate }) => duplicate(node)),
    kind === 'file' &&
      command(`Make${subject} ${mode}`, (actions) => actions.toggleExecutable(node)),
    command(`Delete${subject}`, ({ remove }) => remove(node), 'Delete'),
  ].filter((offered) => offered !== false);
}

/** A row's menu. */
export function nodeCommands(node: Node): Command[][] {
  const review = { label: 'Review…', run: () => openReview(node.skillId) };
  return [creationCommands(node), node.kind === 'skill' ? [review] : [], changeCommands(node)];
}

/** For the palette: all that can be done to the open file and the open skill. */
export function openNodeCommands(): Command[] {
  const { skill, file } = selection;
  if (!skill) return [];
  return [
    ...creationCommands(skillNode(skill)),
    ...(file ? changeCommands(fileNode(skill.id, file), ' this file') : []),
    ...changeCommands(skillNode(skill), ' this skill'),
    { label: 'Review this skill…', run: () => openReview(skill.id) },
  ].map(({ label, run }) => ({ label, run }));
}
