import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveApp } from '../../support/serve';
import { writeLibrary, zipOfFolder } from '../inputs';
import { goal, printRow } from '../measure';
import { benchDownload, benchFeatures } from './features';
import { benchFirstLoad, benchReopening, measureImport } from './loading';
import { Tab } from './tab';
import { benchSlider, benchTyping } from './typing';

/** Long enough for an idle page to collect its garbage by itself. */
const IDLE_MS = 40_000;

/** The production build in Chromium, timed by what is on the screen. */
export async function benchPage({ inputs, scratch, runs, zips }) {
  const { url, stop } = await serveApp();
  const site = { url, scratch };
  const withSkills = (folder: string, work) =>
    Tab.use(site, async (tab) => {
      await tab.import(zipOfFolder(folder, scratch));
      await work(tab);
    });

  try {
    await Tab.use(site, benchFirstLoad);
    await benchCrowds(site, withSkills, runs);
    for (const [input, folder] of Object.entries<string>(inputs.extremes)) {
      await withSkills(folder, async (tab) => {
        await benchTyping(tab, input, 'Overview');
        await benchFeatures(tab, input);
      });
    }
    for (const zip of zips) await Tab.use(site, (tab) => benchImport(tab, zip));
    await benchGrowth(site, inputs);
    await withSkills(inputs.largest, (tab) =>
      benchDownload(tab, inputs.largest, { scratch, runs }),
    );
  } finally {
    stop();
  }
}

async function benchCrowds(site, withSkills, runs: number) {
  for (const [count, limit] of [
    [500, 50],
    [5000, 100],
  ]) {
    const input = `${count.toLocaleString('en')} skills`;
    await withSkills(writeLibrary(join(site.scratch, `crowd-${count}`), count), async (tab) => {
      for (const view of ['Overview', 'Claude Code']) await benchTyping(tab, input, view, limit);
      await benchSlider(tab, input, limit);
      if (count === 500) await benchReopening(site, tab, input, runs);
    });
  }
}

async function benchImport(tab: Tab, zip: string) {
  const { time, remark } = await measureImport(tab, zip);
  printRow({
    work: `Importing and checking ${basename(zip)}`,
    ours: time,
    remark,
    peer: goal(3000),
  });
}

async function benchGrowth(site, { library, tenfold }) {
  async function printImport(tab: Tab, input: string, folder: string, goals) {
    const measured = await measureImport(tab, zipOfFolder(folder, site.scratch));
    const { time, remark, megabytes } = measured;
    printRow({ work: `Importing and checking ${input}`, ours: time, remark, peer: goals.time });
    printMemory(`straight after importing ${input}`, megabytes, goals.memory);
    return measured;
  }

  const memory = goal(300);
  let usual;
  await Tab.use(site, async (tab) => {
    usual = await printImport(tab, 'the library', library, { memory });
    await sleep(IDLE_MS);
    printMemory(`${IDLE_MS / 1000} s later`, await tab.megabytes(), memory);
    await benchFeatures(tab, 'the library');
  });
  await Tab.use(site, async (tab) => {
    const goals = { time: goal(usual.time * 12), memory: goal(usual.megabytes * 12) };
    await printImport(tab, 'ten times the library', tenfold, goals);
    await benchFeatures(tab, 'ten times the library');
  });
}

const printMemory = (when: string, ours: number, peer) =>
  printRow({ work: `Memory ${when}`, ours, unit: 'MB', peer });
