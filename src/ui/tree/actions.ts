import { foldersOf, isTaken, nameProblem, pathProblem } from '../../core/organising/names';
import * as operations from '../../core/organising/operations';
import { countOf } from '../../core/shared/format';
import { asCode } from '../../core/shared/prose';
import { baseName, freePath, joinPath, parentOf } from '../../core/skill/paths';
import { isExecutable, modeWithExecute, type Skill } from '../../core/skill/skill';
import { skillFromStarter, type Starter } from '../../core/organising/starters';
import { history } from '../../workspace/history.svelte';
import { library } from '../../workspace/library.svelte';
import { notices } from '../../workspace/notices.svelte';
import { selection } from '../../workspace/selection.svelte';
import { openOverlay } from '../kit/overlays';
import { folderKey, sortedByFolder, type Node } from './rows';
import { tree } from './tree.svelte';

/** A folder of a skill. The top one has the empty path. */
export type Folder = Pick<Node, 'skillId' | 'path'>;

export function folderOf({ kind, skillId, path }: Node): Folder {
  return { skillId, path: kind === 'file' ? parentOf(path) : path };
}

export function createSkillFrom(starter: Starter): void {
  const skill = skillFromStarter(starter, freeSkillName(starter.name));
  library.commit(`new skill ${skill.folder}`, { put: [skill] });
  selection.goTo(skill.id);
}

export async function create(kind: 'file' | 'folder', { skillId, path: parent }: Folder) {
  const path = await openOverlay(import('./NameDialog.svelte'), {
    title: `New ${kind}`,
    action: 'Create',
    hint: 'Use `/` to put it in a folder, as in `references/guide.md`.',
    name: parent && `${parent}/`,
    problemOf: (wanted) => pathProblem(skillOf(skillId), wanted),
  });
  if (path === undefined) return;
  const add = kind === 'file' ? operations.addFile : operations.addFolder;
  library.commit(`new ${kind} ${baseName(path)}`, { put: [add(skillOf(skillId), path)] });
  tree.expandTo(skillId, path);
  if (kind === 'file') selection.goTo(skillId, path);
  else tree.cursor = folderKey(skillId, path);
}

export async function rename({ kind, skillId, path, name }: Node): Promise<void> {
  const isSkill = kind === 'skill';
  const pathFor = (wanted: string) => (parentOf(path) ? `${parentOf(path)}/${wanted}` : wanted);
  const wanted = await openOverlay(import('./NameDialog.svelte'), {
    title: `Rename ${name}`,
    action: 'Rename',
    hint: isSkill ? 'The folder and the `name` field change together.' : 'Links to it follow.',
    name,
    problemOf: (text) =>
      isSkill ? nameProblem(text) : pathProblem(skillOf(skillId), pathFor(text), path),
  });
  if (wanted === undefined || wanted === name) return;
  const renamed = isSkill
    ? operations.renameSkill(skillOf(skillId), wanted)
    : operations.movePath(skillOf(skillId), path, pathFor(wanted));
  library.commit(`rename ${name}`, { put: [renamed] });
  if (kind === 'folder') tree.cursor = folderKey(skillId, pathFor(wanted));
}

export function duplicate({ kind, skillId, path, name }: Node): void {
  const skill = skillOf(skillId);
  const copy = freePath(path, (wanted) => isTaken(skill, wanted));
  const result =
    kind === 'skill'
      ? operations.duplicateSkill(skill, freeSkillName(name))
      : operations.copyPath(skill, path, skill, copy);
  library.commit(`duplicate ${name}`, { put: [result] });
  if (kind === 'folder') tree.cursor = folderKey(skillId, copy);
  else selection.open(result.id, copy);
}

/** Moves a file or folder into a folder of its own skill or of another. */
export function move({ skillId, path, name }: Node, folder: Folder): void {
  const [source, target] = [skillOf(skillId), skillOf(folder.skillId)];
  const to = joinPath(folder.path, name);
  if (source === target && to === path) return;
  const problem = pathProblem(target, to, source === target ? path : undefined);
  if (problem) return notices.show({ message: `Nothing was moved. ${problem}`, tone: 'error' });
  const put =
    source === target
      ? [operations.movePath(source, path, to)]
      : [operations.removePath(source, path), operations.copyPath(source, path, target, to)];
  library.commit(`move ${name}`, { put });
  tree.expandTo(target.id, to);
  history.offerUndo(`Moved ${asCode(name)} to ${asCode(joinPath(target.folder, folder.path))}.`);
}

export async function chooseDestination(node: Node): Promise<void> {
  const skills = new Set([skillOf(node.skillId), ...sortedByFolder(library.skills.values())]);
  const choices = [...skills].flatMap((skill) =>
    ['', ...[...foldersOf(skill)].sort()].map((path) => ({
      label: joinPath(skill.folder, path),
      run: () => move(node, { skillId: skill.id, path }),
    })),
  );
  const chosen = await openOverlay(import('../kit/ChoiceDialog.svelte'), {
    title: `Move ${node.name}`,
    placeholder: 'Find a folder',
    choices,
  });
  chosen?.run();
}

export function toggleExecutable({ skillId, file, name }: Node): void {
  if (!file) return;
  const mode = modeWithExecute(file, !isExecutable(file));
  library.edit(`mode of ${name}`, skillId, [{ kind: 'set-mode', fileId: file.id, mode }]);
}

export function remove({ kind, skillId, path, name }: Node): void {
  if (kind === 'skill') return removeSkills([skillId]);
  library.commit(`delete ${name}`, { put: [operations.removePath(skillOf(skillId), path)] });
  history.offerUndo(`Deleted ${asCode(name)}.`);
}

export function removeSkills(ids: readonly string[]): void {
  const [first] = ids;
  const name = first !== undefined && ids.length === 1 ? skillOf(first).folder : undefined;
  const count = countOf(ids.length, 'skill');
  library.commit(`delete ${name ?? count}`, { remove: ids });
  selection.check([]);
  history.offerUndo(`Deleted ${name === undefined ? count : asCode(name)}.`);
}

/** The skill as it is now, since it may have changed while a dialog was open. */
function skillOf(id: string): Skill {
  const skill = library.skills.get(id);
  if (!skill) throw new Error('That skill has been deleted in another tab.');
  return skill;
}

function freeSkillName(name: string): string {
  const taken = new Set([...library.skills.values()].map(({ folder }) => folder));
  return freePath(name, (wanted) => taken.has(wanted));
}
