import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { observe } from './observe';

/**
 * Runs each of a client's recorded cases again and writes down what it does now. A case without
 * `expected` is a new one. What the runner does not observe, such as log lines, is dropped from a
 * case once it is recorded on another version.
 */
export async function record(client) {
  const file = new URL(`../recordings/${client.id}.json`, import.meta.url);
  const cases = JSON.parse(readFileSync(file, 'utf8'));
  const changed = [];
  for (const testCase of cases) {
    const { expected, version } = testCase;
    const observed = Object.entries(await observe(client, testCase)).filter(
      ([key]) => key !== 'entries',
    );
    const kept = version === client.version ? expected : {};
    testCase.version = client.version;
    testCase.expected = { ...kept, ...Object.fromEntries(observed) };
    const isSame = observed.every(([key, value]) => isDeepStrictEqual(value, expected?.[key]));
    if (!isSame) changed.push(testCase.id);
  }
  writeFileSync(file, `${JSON.stringify(cases, undefined, 1)}\n`);
  return { count: cases.length, changed };
}
