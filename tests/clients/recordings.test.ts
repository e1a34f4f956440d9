import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLIENT_IDS } from '../../src/core/clients/ids';
import { comparable, predict } from './replay';

describe.each(CLIENT_IDS)('%s does what was recorded', (id) => {
  const cases = JSON.parse(readFileSync(new URL(`recordings/${id}.json`, import.meta.url), 'utf8'));

  it.each(cases.map((testCase) => [testCase.id, testCase]))('%s', (_, testCase) => {
    const predicted = predict(testCase);
    expect(predicted).toMatchObject({ ...comparable(testCase), unknown: [] });

    const { budget } = testCase.settings;
    if (budget) expect(predicted.listing.budget).toMatchObject(budget);

    // Over budget, Claude Code's log gives the exact width of the whole listing.
    const log = /(\d+) chars > (\d+) budget/.exec(testCase.expected.warnings?.join());
    if (log) {
      expect(predicted.listing.budget.limit).toBe(Number(log[2]));
      const env = { SLASH_COMMAND_TOOL_CHAR_BUDGET: 1e9 };
      const unbounded = predict({ ...testCase, settings: { ...testCase.settings, env } });
      expect(unbounded.listing.budget.used).toBe(Number(log[1]));
    }
  });
});
