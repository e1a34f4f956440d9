// Compiling the command takes as long as checking a skill, so the build does it beforehand.
import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

type ModuleBody = (...scope: unknown[]) => void;

/** V8 itself passes over a cache from another version, but not one from another processor. */
export function cachePathOf(chunk: string): string {
  return `${chunk}.${process.arch}.cache`;
}

export function compile(filename: string, cachedData?: Buffer): Script {
  return new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
}

/** Makes `require` take each later chunk from its cache, where it has one. */
export function useCodeCache(): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Node 20 has no other such hook.
  const loaders = require.extensions;
  const loadSource = loaders['.js'];
  loaders['.js'] = (chunk, filename) => {
    const cache = cachePathOf(filename);
    if (!existsSync(cache)) return void loadSource(chunk, filename);
    const body = compile(filename, readFileSync(cache)).runInThisContext() as ModuleBody;
    body(chunk.exports, chunk.require.bind(chunk), chunk, filename, dirname(filename));
  };
}
