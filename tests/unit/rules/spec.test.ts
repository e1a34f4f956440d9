import { expect, test } from 'vitest';
import { checkSkill } from '../../../src/core/rules/check';
import { skillOf } from '../../support/skills';
import cases from './spec-verdicts.json';

// `specSays` is model-labelled from the text of the specification.
const ALLOWED = { valid: ['ok'], invalid: ['rejected'], silent: ['ok', 'unknown'] };

// The unit of length is not given. Both validators count code points, and so do we.
const COUNTED = { 'desc-combining-1025': 'invalid' };

test.each(cases)('$id is $specSays: $why', ({ id, dir, files, ...label }) => {
  const specSays = COUNTED[id] ?? label.specSays;
  const { verdicts, findings } = checkSkill(skillOf(dir, files), ['spec']);
  expect(ALLOWED[specSays]).toContain(verdicts.spec);
  expect(findings.some(({ severity }) => severity === 'error')).toBe(specSays === 'invalid');
});
