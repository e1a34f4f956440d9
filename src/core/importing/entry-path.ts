import { LIMITS } from '../limits';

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

/** Whether a file's name says that it is a zip of skills. */
export function isArchivePath(path: string): boolean {
  return /.\.(?:zip|skill)$/i.test(path);
}
