import type { PluginDetails } from '../packaging/options';
import type { OnProgress } from '../shared/async';
import { asName } from '../shared/prose';
import type { Skill } from '../skill/skill';
import { Budget } from './budget';
import { commandNameOf, skillFromCommand } from './commands';
import { Contents } from './contents';
import { withoutCopies } from './copies';
import { Gatherer } from './gather';
import { readManifests } from './manifests';
import { folderNameFor, ownFolderName } from './naming';
import { findSkillFolders, isInSkill } from './skill-folders';
import { notesOnSkills, notesOnStrayFiles, whyNoSkill } from './summary';
import { ImportError, noteOn, type ImportNote, type Tree, type TreeEntry } from './tree';

export interface ImportedSkill {
  readonly skill: Skill;
  /** In the tree: the skill's folder, or the file of the command that it was made from. */
  readonly path: string;
  readonly isCommand: boolean;
}

export interface Imported {
  /** Never empty. In the order of their paths, with commands last. */
  readonly skills: readonly ImportedSkill[];
  /** From the manifest of a plugin or a marketplace. */
  readonly plugin: PluginDetails | undefined;
  readonly notes: readonly ImportNote[];
}

/** Nothing in the input is a skill. Among several inputs, that is no reason to refuse the rest. */
export class NoSkillError extends ImportError {}

/** Finds every skill in a tree, and reads only what they need. Throws an `ImportError`. */
export async function importTree(
  tree: Tree,
  { onProgress, budget = new Budget(tree.name) }: { onProgress?: OnProgress; budget?: Budget } = {},
): Promise<Imported> {
  const contents = new Contents(tree);
  const gatherer = new Gatherer(contents, budget);
  const folders = await findSkillFolders(contents);
  const plans = folders.map((folder) => gatherer.plan(folder));
  const notes = [...(tree.notes ?? [])];

  const found: ImportedSkill[] = [];
  for (const plan of plans) {
    const path = plan.folder;
    const unnamed = await gatherer.read(plan);
    const ownName = ownFolderName(tree, path, unnamed);
    const folder = ownName ?? folderNameFor(unnamed, path || tree.name);
    if (ownName === undefined) {
      const message = `The skill had no folder of its own, so it got one named ${asName(folder)}.`;
      notes.push({ kind: 'corrected', message, paths: [] });
    }
    const skill = await gatherer.withOutsideFiles({ ...unnamed, folder }, path);
    found.push({ skill, path, isCommand: false });
    onProgress?.(found.length / plans.length);
  }

  const manifests = await readManifests(contents);
  const skillFolders = new Set(folders);
  const used = new Set<TreeEntry>([...gatherer.used, ...manifests.files]);
  const unused: string[] = [];
  for (const entry of contents.entries) {
    if (entry.kind === 'folder' || used.has(entry) || isInSkill(skillFolders, entry.path)) continue;
    // A link that leads out may be all that stands for a skill.
    if (entry.kind === 'link' && !contents.follow(entry.path)) gatherer.skipLink(entry);
    if (entry.kind === 'link') continue;
    const { path } = entry;
    const name = commandNameOf(contents, path);
    if (name === undefined) {
      unused.push(path);
    } else {
      budget.addBytes(path, entry.size ?? 0);
      const skill = skillFromCommand(name, await contents.bytesOf(entry));
      found.push({ skill, path, isCommand: true });
    }
  }
  if (found.length === 0) throw new NoSkillError(whyNoSkill(tree, contents));

  const { skills, copies } = withoutCopies(found);
  notes.push(
    ...notesOnSkills(skills),
    ...gatherer.notes,
    ...contents.notes,
    ...manifests.notes,
    ...noteOn(copies, 'left-out', 'Exact copies of skills that were imported.'),
    ...notesOnStrayFiles(unused),
  );
  return { skills, plugin: manifests.plugin, notes };
}
