import { STARTERS } from '../../core/organising/starters';
import { isExecutable } from '../../core/skill/skill';
import { selection } from '../../workspace/selection.svelte';
import type { Command } from '../kit/command';
import { pickFiles } from '../kit/pick-files';
import { openReview } from '../review/commands';
import { fileNode, folderOf, skillNode, type Node } from './rows';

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
  const folder = folderOf(node);
  const addPicked = async () => {
    const files = await pickFiles({ multiple: true });
    await act(({ addFiles }) => addFiles(files, folder));
  };
  return [
    command('New file…', ({ createPath }) => createPath('file', folder)),
    command('New folder…', ({ createPath }) => createPath('folder', folder)),
    { label: 'Add files from this device…', run: addPicked },
  ];
}

/** The header's New menu. */
export function newCommands(): Command[][] {
  const { skill } = selection;
  return [starterCommands(), skill ? creationCommands(skillNode(skill)) : []];
}

/** `subject` follows the verb where the skill is not in view. */
function skillCommands(node: Node, subject = ''): Command[] {
  return [
    command(`Rename${subject}…`, ({ renameSkill }) => renameSkill(node), 'F2'),
    command(`Duplicate${subject}`, ({ duplicateSkill }) => duplicateSkill(node)),
    command(`Delete${subject}`, ({ removeSkills }) => removeSkills([node.skillId]), 'Delete'),
  ];
}

/** The same for a file or a folder. */
function pathCommands(node: Node, subject = ''): Command[] {
  const { file } = node;
  const mode = file && isExecutable(file) ? 'not executable' : 'executable';
  return [
    command(`Rename${subject}…`, ({ renamePath }) => renamePath(node), 'F2'),
    command(`Move${subject} to…`, ({ chooseDestination }) => chooseDestination(node)),
    command(`Duplicate${subject}`, ({ duplicatePath }) => duplicatePath(node)),
    file && command(`Make${subject} ${mode}`, ({ toggleExecutable }) => toggleExecutable(node)),
    command(`Delete${subject}`, ({ removePath }) => removePath(node), 'Delete'),
  ].filter((offered) => offered !== undefined);
}

export function removeCheckedSkills(): Promise<void> {
  return act(({ removeSkills }) => removeSkills([...selection.checked]));
}

/** A row's menu. */
export function nodeCommands(node: Node): Command[][] {
  if (node.kind !== 'skill') return [creationCommands(node), pathCommands(node)];
  const review = { label: 'Review…', run: () => openReview(node.skillId) };
  return [creationCommands(node), [review], skillCommands(node)];
}

/** For the palette: all that can be done to the open file and the open skill. */
export function openNodeCommands(): Command[] {
  const { skill, file } = selection;
  if (!skill) return [];
  return [
    ...creationCommands(skillNode(skill)),
    ...(file ? pathCommands(fileNode(skill.id, file), ' this file') : []),
    ...skillCommands(skillNode(skill), ' this skill'),
    { label: 'Review this skill…', run: () => openReview(skill.id) },
  ].map(({ label, run }) => ({ label, run }));
}
