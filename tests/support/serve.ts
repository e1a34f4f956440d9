import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/skill-playground.js');

/** Serves the built site on a free port, with the built command or an installed copy of it. */
export async function serveApp(command = COMMAND) {
  const server = spawn(process.execPath, [command, '--port', '0']);
  const [greeting] = await once(server.stdout, 'data');
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting);
  return { url, stop: () => server.kill() };
}
