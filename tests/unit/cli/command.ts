import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { writeFiles } from '../../support/files';

const scratch = fs.mkdtempSync(join(tmpdir(), 'skill-playground-test-'));
export const COMMAND = join(scratch, 'cli/skill-playground.js');

beforeAll(async () => {
  fs.chmodSync(scratch, 0o755);
  const outDir = dirname(COMMAND);
  await build({ configFile: 'src/cli/vite.config.ts', logLevel: 'error', build: { outDir } });
}, 60_000);

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, and ways to run the command in it. */
export function projectOf(files) {
  const root = fs.mkdtempSync(join(scratch, 'project-'));
  fs.chmodSync(root, 0o755);
  const pathOf = (path) => join(root, path);
  writeFiles(root, files);

  /** Runs a line of shell in the folder, where `sp` is the built command. */
  const shell = (line, options = {}) => {
    const script = `sp() { "$NODE" "$COMMAND" "$@"; }; ${line}`;
    const env = { PATH: process.env.PATH, NODE: process.execPath, COMMAND };
    const settings = { cwd: root, env, encoding: 'utf8', maxBuffer: 1e8, ...options };
    return spawnSync('sh', ['-c', script], settings);
  };

  return {
    shell,
    run: (args, options) => shell(`sp ${args}`, options),
    json: (args) => JSON.parse(shell(`sp ${args} --json`).stdout),
    pathOf,
    read: (path) => fs.readFileSync(pathOf(path), 'utf8'),
    list: (path) => fs.readdirSync(pathOf(path)).sort(),
    modeOf: (path) => fs.statSync(pathOf(path)).mode & 0o777,
  };
}
