import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium';

const PATIENCE_MS = 60_000;
export const BUSY = '[aria-busy=true]';
const AT_REST = {
  shows: {
    'header [role=status]': /^Saved/,
    '[aria-label=Workspace]': /^(?!.*Checking)/s,
    '[aria-label=Findings]': /^(?!\s*Checking)/,
    '[role=tabpanel] :is(article, [role=listitem])': /./,
  },
  lacks: BUSY,
};

/** The app in a browser of its own, with a new profile on disk. */
export class Tab {
  /** Gives `work` a tab that has come to rest, and closes the browser afterwards. */
  static async use({ url, scratch }, work: (tab: Tab) => Promise<unknown>) {
    const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), {
      ...chromiumOptions(),
      viewport: { width: 1440, height: 900 },
      serviceWorkers: 'block',
    });
    try {
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript({ path: join(import.meta.dirname, 'probe.js') });
      const tab = new Tab(context.pages()[0], url);
      await tab.open();
      await work(tab);
    } finally {
      await context.close();
    }
  }

  constructor(
    readonly page,
    readonly url: string,
  ) {}

  /** Milliseconds until the editor takes text. */
  async open(): Promise<number> {
    await this.page.goto('about:blank');
    await this.page.goto(this.url);
    const editable = await this.page.evaluate(() => probe.editable);
    await this.rest();
    return editable;
  }

  /** Waits until everything is saved, checked and counted. */
  async rest() {
    await this.#patiently(
      this.page.evaluate((sight) => probe.reach(sight), AT_REST),
      AT_REST,
    );
  }

  /** Milliseconds from the event that `act` causes until `sight` is painted. See `probe.js`. */
  async time(event: string, act: () => Promise<unknown>, sight): Promise<number> {
    await this.page.evaluate((args) => void (probe.timing = probe.time(...args)), [event, sight]);
    await act();
    return this.#patiently(
      this.page.evaluate(() => probe.timing),
      sight,
    );
  }

  /** Milliseconds from the click that `act` makes until a download is whole on disk. */
  async timeDownload(act: () => Promise<unknown>): Promise<number> {
    await this.page.evaluate(() => void (probe.timing = probe.nextClick()));
    const saved = this.page.waitForEvent('download').then(async (download) => {
      await download.path();
      return Date.now();
    });
    await act();
    return (await saved) - (await this.page.evaluate(() => probe.timing));
  }

  pick(zip: string) {
    return this.page.getByLabel('Import files').setInputFiles(zip);
  }

  async import(zip: string) {
    await this.pick(zip);
    await this.page.getByText(/^Imported /).waitFor();
    await this.rest();
  }

  /** Words for the main thread's longest task since the last call. */
  async longestTask(): Promise<string> {
    const longest = await this.page.evaluate(() => probe.longestTask());
    return longest > 0 ? `longest task ${longest} ms` : 'no task over 50 ms';
  }

  /** The "memory footprint" of Chromium's task manager, which includes the page's workers. */
  async megabytes(): Promise<number> {
    const browser = this.page.context().browser();
    await browser.startTracing(this.page, { categories: ['disabled-by-default-memory-infra'] });
    const session = await browser.newBrowserCDPSession();
    await session.send('Tracing.requestMemoryDump', { levelOfDetail: 'light' });
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const footprints = traceEvents
      .filter(({ pid }) => processInfo.some(({ id, type }) => id === pid && type === 'renderer'))
      .flatMap(({ args }) => args?.dumps?.process_totals?.private_footprint_bytes ?? []);
    return Math.max(...footprints.map((hex) => parseInt(hex, 16))) / 1e6;
  }

  #patiently(waiting: Promise<number>, sight): Promise<number> {
    const late = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
      throw new Error(`The page never showed ${inspect(sight)}.`);
    });
    return Promise.race([waiting, late]);
  }
}
