import { rmSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { cachePathOf } from '../../../src/cli/code-cache';
import { validSkillMd } from '../../support/skills';
import { COMMAND, projectOf } from './command';

const chunk = join(dirname(COMMAND), 'program.js');

it('runs from its compiled code, and gives the same answer where that is damaged or absent', () => {
  const project = projectOf({
    'tide/SKILL.md': validSkillMd('tide'),
    'spy.cjs': `const vm = require('node:vm');
      vm.Script = class extends vm.Script {
        constructor(...args) { super(...args); console.error(this.cachedDataRejected); }
      };`,
  });
  const check = () => project.shell('"$NODE" -r ./spy.cjs "$COMMAND" check tide');
  const { stdout, stderr } = check();
  expect(stdout).toContain('1 skill checked, 0 rejected');
  expect(stderr).toMatch(/^(false\n)+$/);

  truncateSync(cachePathOf(chunk), 1000);
  expect(check()).toMatchObject({ stdout, stderr: expect.stringMatching(/^true\n/) });
  rmSync(cachePathOf(chunk));
  expect(check()).toMatchObject({ stdout, status: 0 });
});
