import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CLIENT_FACTS } from '../../../src/core/clients/facts';
import { DRIVERS } from './drivers';

const CACHE = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'skill-playground/clients',
);

const npm = (...args) =>
  execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

/** Installs a client, unless it is there already, at the version that its model was checked on. */
export function install(id: string, { latest }) {
  const { npmPackage, binary } = DRIVERS[id];
  const version = latest ? npm('view', npmPackage, 'version') : CLIENT_FACTS[id].version;
  const prefix = join(CACHE, `${id}-${version}`);
  const modules = join(prefix, 'node_modules');
  // npm writes this file last, so an install that was cut short is done again.
  if (!existsSync(join(modules, '.package-lock.json'))) {
    console.log(`Installing ${npmPackage}@${version} in ${prefix}`);
    const quietly = ['--ignore-scripts', '--no-audit', '--no-fund'];
    npm('install', '--prefix', prefix, ...quietly, `${npmPackage}@${version}`);
  }
  if (!existsSync(join(modules, binary))) {
    throw new Error(`${npmPackage}@${version} has no ${binary}. Update its driver.`);
  }
  return { id, version, modules };
}
