import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test as base } from '@playwright/test';
import sirv from 'sirv';
import {
  backUp,
  downloadOf,
  editorOf,
  findingsOf,
  importFiles,
  replaceText,
} from '../support/page';
import { skillMd, validSkillMd } from '../support/skills';
import { expectSaved, typeAtEnd } from '../support/storage';
import { textsIn } from '../support/zips';

const PATH = '/a/host/';

/** A static host of the test's own, which can go away and can publish a new release. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use) => {
    const files = sirv('dist/web', {
      setHeaders: (reply) => reply.setHeader('Cache-Control', 'no-store'),
    });
    let release = 1;
    const server = createServer((request, reply) => {
      request.url = request.url.replace(PATH, '/');
      if (request.url !== '/sw.js') return files(request, reply);
      reply.setHeader('Content-Type', 'text/javascript');
      reply.end(`${readFileSync('dist/web/sw.js')}\n// Release ${release}`);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const stop = () => server.close().closeAllConnections();
    await use({
      url: `http://127.0.0.1:${server.address().port}${PATH}`,
      stop,
      publish: () => release++,
    });
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

async function visit(page, host) {
  await page.goto(host.url);
  await expect(page.getByText('now works offline')).toBeVisible({ timeout: 30_000 });
}

test('after one visit everything works without the network', async ({ page, context, host }) => {
  await visit(page, host);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await context.setOffline(true);
  await page.reload();
  await importFiles(page, {
    'tides/SKILL.md': skillMd('name: tides'),
    'tides/a.md': 'one two three',
  });
  await expect(findingsOf(page)).toContainText('description');
  await expect(page.getByRole('treeitem', { name: 'a.md' })).toContainText('3');
  await replaceText(page, validSkillMd('tides'));
  await expect(page.getByRole('region', { name: 'What the model sees' })).toContainText(
    'tide tables',
  );

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const download = page.getByRole('button', { name: 'Download', exact: true });
  const { bytes } = await downloadOf(page, () => download.click());
  expect((await textsIn(bytes))['tides/SKILL.md']).toBe(validSkillMd('tides'));
  await page.keyboard.press('Escape');
  expect(await textsIn(await backUp(page))).toHaveProperty(['skills/tides/a.md']);
});

test('an update waits for the user, in every tab', async ({ page, context, host }) => {
  await visit(page, host);
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto(host.url);
  const hasReloaded = (tab) => tab.evaluate(() => !window.isFirstLoad);
  for (const tab of [page, other]) await tab.evaluate(() => (window.isFirstLoad = true));

  host.publish();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const tab of [page, other]) await expect(tab.getByText('A new version')).toBeVisible();
  expect(await hasReloaded(page)).toBe(false);

  await typeAtEnd(page, 'before the update');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await page.keyboard.press('ControlOrMeta+End');
  await expect(editorOf(page)).toContainText('before the update');
  await expect(page.getByText('A new version')).toBeHidden();
  expect(await hasReloaded(other)).toBe(false);
});
