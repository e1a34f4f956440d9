import {
  ancestorsOf,
  baseName,
  extensionOf,
  freePath,
  joinPath,
  parentOf,
} from '../../skill/paths';
import type { Move } from '../../skill/rename';
import type { SkillFile } from '../../skill/skill';
import { REFUSED_PATH_CHARACTER } from './facts';

/** Gives every file and folder that claude.ai would refuse a free name that it accepts. */
export function acceptedPathMoves(files: readonly SkillFile[]): Move[] {
  const withFolders = (path: string) => [...ancestorsOf(path), path];
  const paths = new Set(files.flatMap(({ path }) => withFolders(path)));
  // Packages are also unpacked on disks that ignore case.
  const taken = new Set([...paths].map((path) => path.toLowerCase()));
  const moved = new Map<string, string>();
  const latest = new Map<string, number>();

  for (const path of [...paths].filter((path) => REFUSED_PATH_CHARACTER.test(path)).sort()) {
    const parent = moved.get(parentOf(path)) ?? parentOf(path);
    const wanted = joinPath(parent, acceptedName(baseName(path)));
    // Many names may shrink to the same one, so each starts from the number after the last.
    const count = (latest.get(wanted) ?? 0) + 1;
    latest.set(wanted, count);
    const numbered = count === 1 ? wanted : wanted.replace(/(\.[^./]*)?$/, `-${count}$&`);
    const to = freePath(numbered, (candidate) => taken.has(candidate.toLowerCase()));
    taken.add(to.toLowerCase());
    moved.set(path, to);
  }
  return [...moved].map(([from, to]) => ({ from, to }));
}

/** Accents go and other characters become hyphens. What is left may be nothing but `unnamed`. */
function acceptedName(name: string): string {
  if (!REFUSED_PATH_CHARACTER.test(name)) return name;
  const accepted = (part: string) =>
    part
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .split(/[^\w.]+/)
      .filter((word) => /\w/.test(word))
      .join('-');
  const extension = extensionOf(name) && name.slice(name.lastIndexOf('.'));
  const stem = accepted(name.slice(0, name.length - extension.length));
  return (stem || 'unnamed') + accepted(extension);
}
