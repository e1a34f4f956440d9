import { join } from 'node:path';
import { DRIVERS } from './drivers';
import { Machine } from './machine';
import { startMockModel } from './mock-model';

/**
 * What an installed client really makes of a case. The case's `homeFiles` and `projectFiles` are
 * written first, and each step of its `setup` is taken before the turn: the client's arguments, or
 * `unzip` and a file.
 */
export async function observe({ id, modules }, testCase) {
  const driver = DRIVERS[id];
  const machine = new Machine(modules, driver.binary);
  const bench = { machine, model: await startMockModel() };
  try {
    const { cwd, env } = driver.stage(testCase, bench);
    const options = { cwd, env: { ...env, ...testCase.settings.env } };
    machine.write(env.HOME, testCase.homeFiles ?? {});
    machine.write(cwd, testCase.projectFiles ?? {});
    for (const args of testCase.setup ?? []) {
      if (args[0] === 'unzip') machine.unzip(join(cwd, args[1]));
      else await machine.run(args, options);
    }
    return await driver.observe(testCase, bench, options);
  } finally {
    bench.model.stop();
    machine.remove();
  }
}
