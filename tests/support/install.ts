import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'skill-playground');

/** Installs an npm package in the user's cache, unless it is there. Gives its `node_modules`. */
export function installOutside(folder: string, specifier: string) {
  const prefix = join(CACHE, folder);
  const modules = join(prefix, 'node_modules');
  // npm writes this file last, so an install that was cut short is done again.
  if (!existsSync(join(modules, '.package-lock.json'))) {
    console.error(`Installing ${specifier} in ${prefix}`);
    const quietly = ['--ignore-scripts', '--no-audit', '--no-fund'];
    execFileSync('npm', ['install', '--prefix', prefix, ...quietly, specifier]);
  }
  return modules;
}
