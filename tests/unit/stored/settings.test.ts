import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/core/settings';
import { readSettings } from '../../../src/core/stored/settings-schema';
import { SEEDED } from './arbitraries';

test('missing and unknown keys are tolerated, and a bad value spoils nothing around it', () => {
  const stored = {
    targets: ['codex', 'a-later-client'],
    standIns: -3,
    clients: { codex: { descriptions: true, budget: {} }, 'a-later-client': {} },
    placements: { one: { scope: 'personal', usage: 'often' } },
    export: { target: 'a-later-target', dotSkill: true },
    aLaterSetting: 1,
  };
  expect(readSettings(stored)).toEqual({
    ...DEFAULT_SETTINGS,
    targets: ['codex'],
    clients: { codex: { descriptions: true } },
    placements: { one: { scope: 'personal' } },
    export: { dotSkill: true },
  });
});

test('anything at all reads as a complete set of settings', () => {
  const keys = Object.keys(DEFAULT_SETTINGS);
  const stored = fc.oneof(fc.anything(), fc.dictionary(fc.constantFrom(...keys), fc.anything()));
  const property = fc.property(stored, (value) => {
    const settings = readSettings(value);
    for (const key of keys) expect(typeof settings[key]).toBe(typeof DEFAULT_SETTINGS[key]);
  });
  fc.assert(property, SEEDED);
});
