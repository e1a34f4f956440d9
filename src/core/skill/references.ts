import { memoize } from '../shared/memoize';
import { nodeAt } from '../yaml/nodes';
import { openaiYamlOf } from './frontmatter';
import { codeAt, isMarkdown, localLinksIn, rangeAt } from './markdown';
import { ANCHOR, mentionsIn, type Mention } from './mentions';
import { extensionOf, parentOf } from './paths';
import {
  layoutOf,
  pathLengthOf,
  resolveLink,
  resolvePath,
  type Layout,
  type Resolution,
} from './resolve';
import { OPENAI_YAML, type Skill, type SkillFile } from './skill';
import type { Range } from './splice';
import { textOf, type FileText } from './text';

/**
 * A place where one file names another. The range is the written path alone, without angle
 * brackets, a fragment or `${CLAUDE_SKILL_DIR}/`; an icon's is its whole YAML value.
 */
export interface Reference extends Range, Resolution {
  /**
   * - `link`, `image`, `definition`: Markdown, outside code.
   * - `command`: a path that starts from `${CLAUDE_SKILL_DIR}`.
   * - `mention`: a bare path in code or prose. It may mean a file of the user's project instead, so
   *   it is `missing` only in code and below a folder that the skill has.
   * - `icon`: in agents/openai.yaml.
   */
  readonly kind: 'link' | 'image' | 'definition' | 'command' | 'mention' | 'icon';
  /** The file that holds the reference. */
  readonly file: SkillFile;
}

/** All that the skill's files refer to, except web addresses and places within the same file. */
export const referencesOf = memoize((skill: Skill): Reference[] =>
  skill.files.flatMap((file) => referencesIn(skill, file)),
);

/** A file's references hold for as long as it and the names around it stay the same. */
const known = new WeakMap<SkillFile, { layout: Layout; references: readonly Reference[] }>();

/** The references in one file, in order. */
export function referencesIn(skill: Skill, file: SkillFile): readonly Reference[] {
  if (file.path !== OPENAI_YAML && !isMarkdown(file.path)) return [];
  const layout = layoutOf(skill);
  const last = known.get(file);
  const references =
    last && haveSameNames(last.layout)(layout) ? last.references : findReferences(skill, file);
  known.set(file, { layout, references });
  return references;
}

const haveSameNames = memoize((a: Layout) =>
  memoize(
    (b: Layout) =>
      a.folder === b.folder &&
      a.paths.size === b.paths.size &&
      [...a.paths].every((path) => b.paths.has(path)),
  ),
);

function findReferences(skill: Skill, file: SkillFile): Reference[] {
  const layout = layoutOf(skill);
  const source = textOf(file);
  if (!source) return [];
  if (file.path === OPENAI_YAML) return findIcons(skill, file);

  const links = localLinksIn(source);
  const references: Reference[] = [];
  for (const { kind, from, to } of links) {
    const href = source.text.slice(from, to);
    const length = pathLengthOf(href);
    const isAnchored = href.startsWith(ANCHOR);
    const resolution = isAnchored
      ? resolveLink(layout, '', href.slice(ANCHOR.length))
      : resolveLink(layout, file.path, href);
    if (length === 0 || resolution.status === 'remote') continue;
    const start = isAnchored ? from + ANCHOR.length : from;
    references.push({ kind, file, from: start, to: from + length, ...resolution });
  }
  for (const mention of mentionsIn(source)) {
    const { from, to, isAnchored } = mention;
    const resolution = !rangeAt(links, from) && resolveMention(layout, file, source, mention);
    const kind = isAnchored ? 'command' : 'mention';
    if (resolution) references.push({ kind, file, from, to, ...resolution });
  }
  return references.sort((a, b) => a.from - b.from);
}

function findIcons(skill: Skill, file: SkillFile): Reference[] {
  return ['icon_small', 'icon_large'].flatMap((key): Reference[] => {
    const node = nodeAt(openaiYamlOf(skill)?.root, ['interface', key]);
    if (node?.kind !== 'scalar' || node.text.trim() === '') return [];
    const resolution = resolveLink(layoutOf(skill), '', node.text.trim());
    if (resolution.status === 'remote') return [];
    return [{ kind: 'icon', file, ...node.range, ...resolution }];
  });
}

/** Where a mention leads, unless nothing shows that it means a file of this skill. */
function resolveMention(
  layout: Layout,
  file: SkillFile,
  source: FileText,
  { from, to, isAnchored }: Mention,
): Resolution | undefined {
  const written = source.text.slice(from, to);
  if (isAnchored) return resolvePath(layout, [''], written);

  const base = parentOf(file.path);
  if (!written.includes('/')) {
    const path = layout.paths.has(written) ? written : `${base}/${written}`;
    const isFile = written !== '' && layout.paths.has(path) && path !== file.path;
    return isFile ? { status: 'found', path, base: parentOf(path) } : undefined;
  }

  const resolution = resolvePath(layout, written.startsWith('../') ? [base] : ['', base], written);
  const { status, path } = resolution;
  if (status === 'found') return path === '' ? undefined : resolution;
  if (!extensionOf(path)) return undefined;
  if (status === 'wrong-case') return resolution;
  const isExampleLink = source.text.startsWith('](', from - 2);
  const isBelowOwnFolder = path.includes('/') && layout.paths.has(parentOf(path));
  return isBelowOwnFolder && !isExampleLink && codeAt(source, from) ? resolution : undefined;
}
