import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  backUp,
  chooseFromMenu,
  editorOf,
  expectAccessible,
  importZip,
  openApp,
  rowOf,
} from '../support/page';
import { expectSaved, frozenStorage, seedStorage, typeAtEnd } from '../support/storage';
import { textsIn } from '../support/zips';

const FROZEN_BACKUP = readFileSync('tests/fixtures/backup-1.zip');

/** A backup's settings and skills, whatever their order and the names of their entries. */
async function workspaceIn(zip) {
  const texts = await textsIn(zip);
  const { settings, skills } = JSON.parse(texts['skill-playground-backup.json']);
  const filesOf = ({ files }) =>
    Object.fromEntries(files.map(({ path, mode, entry }) => [path, [mode, texts[entry]]]));
  const byId = skills.map((skill) => [skill.id, { ...skill, files: filesOf(skill) }]);
  return { settings, skills: Object.fromEntries(byId) };
}

test('storage of format 1 opens whole, journal included, and backs up whole', async ({ page }) => {
  await seedStorage(page, frozenStorage());
  await openApp(page);
  await expect(rowOf(page, 'tides')).toHaveCount(2);
  expect(await workspaceIn(await backUp(page))).toMatchObject(await workspaceIn(FROZEN_BACKUP));
});

test('Import restores a backup exactly, and asks before it overwrites', async ({ page }) => {
  await openApp(page);
  await importZip(page, FROZEN_BACKUP);
  await expect(page.getByText('Restored 2 skills')).toBeVisible();
  await expect(page.getByRole('treeitem', { level: 1 })).toHaveText([/tides/, /tides/]);
  await expectSaved(page);
  await page.reload();
  expect(await workspaceIn(await backUp(page))).toMatchObject(await workspaceIn(FROZEN_BACKUP));

  await typeAtEnd(page, ' Edited since.');
  await importZip(page, FROZEN_BACKUP);
  const dialog = page.getByRole('dialog', { name: 'Restore the backup' });
  await expect(dialog).toContainText('1 skill here differs');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(editorOf(page)).toContainText('Edited since.');

  await importZip(page, FROZEN_BACKUP);
  await dialog.getByRole('radio', { name: 'Replace' }).check();
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(editorOf(page)).not.toContainText('Edited since.');
  await expect(rowOf(page, 'tides')).toHaveCount(2);
  expect((await textsIn(await backUp(page)))['trash/tides/SKILL.md']).toContain('Edited since.');
});

test('a slow backup shows its progress and can be cancelled', async ({ page }) => {
  await page.route('**/backup.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '// Never answers.' }),
  );
  await openApp(page);
  await chooseFromMenu(page, 'More actions', 'Download a backup');
  await expect(page.getByRole('progressbar', { name: 'Writing the zip' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => page.workers().some((it) => it.url().includes('backup'))).toBe(false);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
