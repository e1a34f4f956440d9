import { expect, it } from 'vitest';
import { TARGET_IDS } from '../../../src/core/clients/ids';
import { checkSkill } from '../../../src/core/rules/check';
import { skillFromStarter, STARTERS } from '../../../src/core/organising/starters';

it.each(STARTERS)('the starter "$label" raises no error and no warning', (starter) => {
  const { findings } = checkSkill(skillFromStarter(starter), TARGET_IDS);
  expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});
