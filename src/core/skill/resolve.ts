import { memoize } from '../shared/memoize';
import { ancestorsOf, joinPath, parentOf } from './paths';
import type { Skill } from './skill';

/** Where a written path leads. */
export interface Resolution {
  /**
   * `wrong-case` also covers the other spellings that only some systems forgive: backslashes, and
   * accents composed differently. `absolute` is a path from the root of a disk, a site or a home.
   */
  readonly status: 'found' | 'wrong-case' | 'missing' | 'outside' | 'absolute' | 'remote';
  /**
   * From the skill's folder: the file or folder that is there (`found`, `wrong-case`) or would be
   * (`missing`; `outside`, which starts with `../`). Otherwise the address as written.
   */
  readonly path: string;
  /** The folder that the written path starts from: the file's own, or the skill's, which is ''. */
  readonly base: string;
}

/** The names in a skill, without the contents. */
export interface Layout {
  readonly folder: string;
  /** Of every file and folder. */
  readonly paths: ReadonlySet<string>;
  readonly bySpelling: ReadonlyMap<string, string>;
}

const ABSOLUTE = /^(?:[/\\](?!\/)|~\/|[a-z]:[/\\]|file:)/i;
const REMOTE = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)/i;

export const layoutOf = memoize(({ folder, files, emptyFolders }: Skill): Layout => {
  const paths = new Set(['']);
  for (const path of [...files.map((file) => file.path), ...emptyFolders]) {
    if (!paths.has(parentOf(path))) for (const ancestor of ancestorsOf(path)) paths.add(ancestor);
    paths.add(path);
  }
  return { folder, paths, bySpelling: new Map([...paths].map((path) => [spelling(path), path])) };
});

/** The length of a link's path, which is followed by its query or fragment. */
export function pathLengthOf(href: string): number {
  return href.search(/[?#]|$/);
}

/**
 * Where a link in the file at `filePath` leads. Like a model, it tries the file's own folder and
 * then the skill's, from which the specification has authors write their paths.
 */
export function resolveLink(layout: Layout, filePath: string, href: string): Resolution {
  const base = parentOf(filePath);
  if (ABSOLUTE.test(href)) return { status: 'absolute', path: href, base };
  if (REMOTE.test(href)) return { status: 'remote', path: href, base };
  const written = href.slice(0, pathLengthOf(href));
  if (written === '') return { status: 'found', path: filePath, base };
  return resolvePath(layout, [base, ''], unescaped(written));
}

/** The best that a path leads to from any of the bases, of which earlier ones are preferred. */
export function resolvePath(
  layout: Layout,
  [base, ...others]: readonly [string, ...string[]],
  written: string,
): Resolution {
  const first = resolveFrom(layout, base, written);
  if (first.status === 'found') return first;
  const all = [first, ...others.map((other) => resolveFrom(layout, other, written))];
  const withStatus = (wanted: Resolution['status']) => all.find(({ status }) => status === wanted);
  return withStatus('found') ?? withStatus('wrong-case') ?? first;
}

function resolveFrom(layout: Layout, base: string, written: string): Resolution {
  const joined = joinPath(base, written.replaceAll('\\', '/'));
  const ownFolder = `../${layout.folder}/`;
  const path = joined.startsWith(ownFolder) ? joined.slice(ownFolder.length) : joined;
  if (path === '..' || path.startsWith('../')) return { status: 'outside', path, base };
  if (layout.paths.has(path) && !written.includes('\\')) return { status: 'found', path, base };
  const meant = layout.bySpelling.get(spelling(path));
  return meant ? { status: 'wrong-case', path: meant, base } : { status: 'missing', path, base };
}

function spelling(path: string): string {
  return path.normalize().toLowerCase();
}

/** Undoes Markdown's backslash escapes and a URL's percent escapes. */
function unescaped(written: string): string {
  const path = written.replace(/\\([!-\-:-@[\]^_`{-~])/g, '$1');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
