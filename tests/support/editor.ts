import { expect } from '@playwright/test';
import { editorOf } from './page';

/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const showTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

/** Waits for the breadcrumb, as in `tides / SKILL.md`. */
export const expectOpen = (page, path) =>
  expect(page.getByRole('region', { name: 'Editor' }).getByRole('heading').first()).toHaveText(
    path,
  );

/** Waits for the exact text of a file that fits on the screen. */
export const expectSource = (page, text) =>
  expect
    .poll(async () => (await editorOf(page).locator('.cm-line').allTextContents()).join('\n'))
    .toBe(text);
