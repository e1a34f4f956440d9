const CLUTTER = String.raw`__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|Icon\r|\.git|\.hg|\.svn|node_modules|\.venv|__pycache__`;
const UP_TO_CLUTTER = new RegExp(`(?:^|/)(?:${CLUTTER})(?=/|$)`, 'i');

/** Whether a file or folder of this name is never imported, so that a walk need not enter it. */
export function isClutter(name: string): boolean {
  return UP_TO_CLUTTER.test(name);
}

/** The outermost part of a path that is system debris, version control or installed packages. */
export function clutterOf(path: string): string | undefined {
  const match = UP_TO_CLUTTER.exec(path);
  return match ? path.slice(0, match.index + match[0].length) : undefined;
}
