import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { print } from './output';

const HOST = '127.0.0.1';
const SITE = join(__dirname, '../web');

/** Serves the built site until the process is ended. */
export async function serve({ port }: { readonly port: number }): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Error('The app has not been built. Run `npm run build` first.');
  }
  const server = createServer(
    sirv(SITE, {
      etag: true,
      // A newer release is served from the same address, so the browser must always ask.
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
    }),
  );
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    // Another port would be another origin, where the user's stored skills are not.
    throw new Error(`Port ${port} is in use or not allowed. Choose another with \`--port\`.`, {
      cause,
    });
  }
  const address = server.address();
  const actualPort = typeof address === 'object' ? address?.port : undefined;
  print([`Skill Playground is at http://${HOST}:${actualPort ?? port}/`, 'Press Ctrl+C to stop.']);
}
