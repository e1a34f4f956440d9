import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { zipOf } from './zips';

/** Opens the app and waits until the editor takes text. */
export async function openApp(page) {
  await page.goto('./');
  await expect(editorOf(page)).toBeVisible();
}

export const editorOf = (page) => page.locator('.cm-content');
export const treeOf = (page) => page.getByRole('tree', { name: 'Skills' });
export const findingsOf = (page) => page.getByRole('region', { name: 'Findings' });

/** A row of the tree, by the name of its skill, folder or file. */
export const rowOf = (page, name) => treeOf(page).getByRole('treeitem', { name, exact: true });

/** Replaces all text in the editor, as a paste would. */
export async function replaceText(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** Picks the bytes of a zip for import. */
export function importZip(page, buffer, name = 'skills.zip') {
  const file = { name, mimeType: 'application/zip', buffer };
  return page.getByLabel('Import files').setInputFiles(file);
}

/** Imports `{ path: content }` as one zip. */
export async function importFiles(page, files, name = undefined) {
  await importZip(page, await zipOf(files), name);
}

/** The name and bytes of the download that `action` starts. */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The bytes of a backup of the workspace. */
export async function backUp(page) {
  const choose = () => chooseFromMenu(page, 'More actions', 'Download a backup');
  return (await downloadOf(page, choose)).bytes;
}

/** Picks an item from one of the header's menus. */
export async function chooseFromMenu(page, menu, item) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Fails on any axe violation, in the light theme or the dark one. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
    expect(found, `axe in the ${colorScheme} theme`).toEqual([]);
  }
}
