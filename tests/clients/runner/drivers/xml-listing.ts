import { join } from 'node:path';

// What the three clients that send an `<available_skills>` block have in common.

const ENTRY = /^ *<skill>\n *<name>.*?<\/location>\n *<\/skill>$/gms;

export const STOCK_SETTINGS = { root: '/home/user/project' };

const homeOf = ({ root }) => `${root}-home`;

/** A skill's `base` is the folder that holds it, in the project or, after `~/`, in the home. */
export function folderOf({ dir, base = '.agents/skills' }, settings) {
  return base.startsWith('~/')
    ? join(homeOf(settings), base.slice(2), dir)
    : join(settings.root, base, dir);
}

export function stageSkills({ settings, skills }, machine, env) {
  for (const skill of skills) machine.write(folderOf(skill, settings), skill.files);
  return { cwd: settings.root, env: { HOME: homeOf(settings), NO_COLOR: '1', ...env } };
}

export function listingSentTo(model) {
  const block = model.textMatching(/<available_skills>\n/);
  return { block, entries: block.match(ENTRY) ?? [] };
}

/** For a client whose entries give each skill's path, and which has no other way to be asked. */
export function observeByPath({ settings, skills }, model) {
  const { entries } = listingSentTo(model);
  const lines = entries.filter((entry) => entry.includes(`<location>${settings.root}`));
  const isListed = (skill) =>
    lines.some((line) => line.includes(`>${folderOf(skill, settings)}/SKILL.md<`));
  const notLoaded = skills.filter((skill) => !isListed(skill)).map(({ dir }) => dir);
  return { entries, lines, notLoaded };
}
