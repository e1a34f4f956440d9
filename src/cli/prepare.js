// The package's `prepare` script, which is the only one that npm runs to install it from git.
// It is plain JavaScript because it may run before anything is installed.
import { execSync } from 'node:child_process';
import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { cwd, env } from 'node:process';

const run = (command) => execSync(command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });

/** With `--global`, npm links the package's place to its own clone, and then deletes the clone. */
function unlinkFromClone() {
  const place = join(run('npm root --global').trim(), env.npm_package_name);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  unlinkSync(place);
  mkdirSync(place);
}

// npm also runs this for `npm ci` in the checkout, where `npm start` and `npm test` build anyway.
if (env.npm_config_local_prefix !== cwd()) {
  if (env.npm_config_global === 'true' && basename(cwd()).startsWith('git-clone')) {
    unlinkFromClone();
  }
  run('npm run prepack --global=false');
}
