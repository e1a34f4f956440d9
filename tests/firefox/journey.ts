// The main job in Firefox. Playwright cannot drive a stock Firefox, so this uses Puppeteer.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import which from 'which';
import { serveApp } from '../support/serve';
import { skillMd } from '../support/skills';
import { textsIn, zipOf } from '../support/zips';

const PACKAGES = [
  ['claude.ai', 'tides/SKILL.md'],
  ['Codex plugin', 'tides/skills/tides/SKILL.md'],
  ['.agents/skills', '.agents/skills/tides/SKILL.md'],
];

const folder = mkdtempSync(join(tmpdir(), 'skill-playground-firefox-'));
const app = await serveApp();
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? which.sync('firefox-esr'),
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
});

try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const see = (selector, text) =>
    page.waitForFunction(
      (where, what) => document.querySelector(where)?.textContent.includes(what),
      {},
      selector,
      text,
    );
  const click = (selector, text) => page.locator(`${selector} ::-p-text("${text}")`).click();

  await page.goto(app.url);
  await see('[aria-label=Findings]', 'No findings');

  const source = skillMd('name: tides\ndescription: Makes tide tables. Use when: asked');
  writeFileSync(join(folder, 'in.zip'), await zipOf({ 'tides/SKILL.md': source }));
  await (await page.$('input[aria-label="Import files"]')).uploadFile(join(folder, 'in.zip'));
  await see('[aria-label=Findings]', 'Copilot CLI: rejected');
  await click('[aria-label=Findings]', 'Fix all');
  await see('[aria-label=Findings]', 'No findings');

  await click('.cm-content', 'description');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(' about Busan');
  await see('[aria-label="What the model sees"]', 'Use when: asked about Busan');
  await page.waitForSelector('[role=treeitem][title*=tokens]');

  await page.reload();
  await see('.cm-content', 'about Busan');

  await click('header', 'Export');
  for (const [target, path] of PACKAGES) {
    await click('[role=dialog] label', target);
    await see('[role=dialog]', 'Ready');
    const name = await page.$eval(
      '[role=dialog]',
      (dialog) => /[\w-]+\.zip/.exec(dialog.innerText)[0],
    );
    const file = join(folder, name);
    await click('[role=dialog]', 'Download');
    await expect.poll(() => existsSync(file) && statSync(file).size).toBeTruthy();
    assert.match((await textsIn(readFileSync(file)))[path], /about Busan/);
    rmSync(file);
  }
  assert.deepEqual(errors, []);
  console.log(`The main journey passes in ${await browser.version()}.`);
} finally {
  await browser.close();
  app.stop();
  rmSync(folder, { recursive: true });
}
