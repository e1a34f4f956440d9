import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLIENT_FACTS } from '../../../src/core/clients/facts';
import { installOutside } from '../../support/install';
import { DRIVERS } from './drivers';

const latestOf = (npmPackage) =>
  String(execFileSync('npm', ['view', npmPackage, 'version'])).trim();

/** Installs a client at the version that its model was checked on, or else at its latest. */
export function install(id: string, { latest }) {
  const { npmPackage, binary } = DRIVERS[id];
  const version = latest ? latestOf(npmPackage) : CLIENT_FACTS[id].version;
  const modules = installOutside(`clients/${id}-${version}`, `${npmPackage}@${version}`);
  if (!existsSync(join(modules, binary))) {
    throw new Error(`${npmPackage}@${version} has no ${binary}. Update its driver.`);
  }
  return { id, version, modules };
}
