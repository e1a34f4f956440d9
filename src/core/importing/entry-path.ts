import { LIMITS } from '../limits';
import { asCode } from '../shared/prose';

/** Why a path with `/` between its segments may not enter a workspace, to follow its name. */
export function pathProblem(path: string): string | undefined {
  if (/^(?:\/|[a-z]:\/)/i.test(path)) return 'is an absolute path';
  const segments = path.split('/');
  if (segments.includes('..')) return 'has `..` in its path, which could lead out of its folder';
  if (/\p{Cc}/u.test(path)) return 'has a control character in its name';
  if (segments.length > LIMITS.pathSegments) {
    return `is ${segments.length} levels deep, and the limit is ${LIMITS.pathSegments}`;
  }
  return undefined;
}

/** A name from outside as a message shows it: as code, on one line and of a readable length. */
export function shown(name: string): string {
  const short = name.length > 160 ? `${name.slice(0, 80)}…${name.slice(-79)}` : name;
  return asCode(short.replace(/\p{Cc}/gu, '\uFFFD'));
}
