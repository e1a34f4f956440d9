// Runs the plan that main.ts hands over, inside a network namespace that has only loopback.
import { countOf, formatNumber, messageOf } from '../../../src/core/shared/format';
import { compare } from './compare';
import { packageChecks } from './packages';
import { publishedLibraries } from './published';
import { randomLibrary } from './random/library';
import { record } from './record';

const plan = JSON.parse(process.argv[2]);

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function randomChecks(client) {
  return Array.from({ length: plan.count }, (_, index) => plan.seed + index).map((seed) => ({
    name: `seed ${seed}`,
    repeatWith: `--only random --seed ${seed} --count 1`,
    run: () => compare(client, randomLibrary(client.id, seed)),
  }));
}

async function skillChecks(client) {
  const checks = [];
  for (const path of plan.skills) {
    for (const library of await publishedLibraries(client.id, path)) {
      const repeatWith = `--only skills --skills ${quoted(path)}`;
      checks.push({ name: library.id, repeatWith, run: () => compare(client, library) });
    }
  }
  return checks;
}

const KINDS = {
  random: { subject: 'random libraries', checksFor: randomChecks },
  skills: { subject: 'libraries of the given skills', checksFor: skillChecks },
  packages: { subject: 'packages', checksFor: packageChecks },
};

/** Runs the checks one at a time, printing each that fails, and then their tally. */
async function runChecks(client, subject, checks) {
  const tally = { passed: 0, inOtherOrder: 0, skills: 0, unknown: 0 };
  for (const { name, repeatWith, run } of checks) {
    const {
      faults,
      inOtherOrder,
      skills = 0,
      unknown = 0,
    } = await run().catch((error) => ({ faults: [messageOf(error)] }));
    tally.skills += skills;
    tally.unknown += unknown;
    if (faults.length === 0) {
      tally.passed++;
      if (inOtherOrder) tally.inOtherOrder++;
      continue;
    }
    process.exitCode = 1;
    const flags = `--client ${client.id} ${repeatWith}${plan.latest ? ' --latest' : ''}`;
    const details = [...faults, `repeat with: npm run test:clients -- ${flags}`];
    console.log([`MISMATCH ${client.id}, ${name}`, ...details].join('\n  '));
  }
  const details = [
    countOf(tally.skills, 'skill'),
    tally.unknown > 0 && `${formatNumber(tally.unknown)} more set aside as unknown`,
    tally.inOtherOrder > 0 && `${tally.inOtherOrder} of the matches in another order`,
  ].filter(Boolean);
  const matches = `${tally.passed} of ${checks.length} ${subject} match`;
  console.log(`${client.id} ${client.version}: ${matches} (${details.join('; ')})`);
}

if (plan.record) {
  for (const client of plan.clients) {
    const { count, changed } = await record(client);
    const changes = changed.join(', ') || 'none';
    console.log(`${client.id} ${client.version}: ${count} cases recorded; changed: ${changes}`);
  }
} else {
  if ((plan.only ?? 'random') === 'random') console.log(`Seeds start at ${plan.seed}.`);
  for (const client of plan.clients) {
    for (const { subject, checksFor } of plan.only ? [KINDS[plan.only]] : Object.values(KINDS)) {
      const checks = await checksFor(client);
      if (checks.length > 0) await runChecks(client, subject, checks);
    }
  }
}
