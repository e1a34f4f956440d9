import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { editorOf } from './page';

export const statusOf = (page) => page.getByRole('banner').getByRole('status');
export const expectSaved = (page) => expect(statusOf(page)).toHaveText(/^Saved/);

/** Types at the end of the open file, key by key. */
export async function typeAtEnd(page, text) {
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

export const frozenStorage = () =>
  JSON.parse(readFileSync('tests/fixtures/storage-1.json', 'utf8'));

/** Fills the browser's storage before the app has run, from data in the shape of the fixture. */
export async function seedStorage(page, storage) {
  await page.goto('./icon.svg');
  await page.evaluate(async ({ version, stores, localStorage: items = {} }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open('skill-playground', version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of records) {
          const bytes = value.bytes && Uint8Array.from(atob(value.bytes), (c) => c.charCodeAt(0));
          store.put(bytes ? { ...value, bytes } : value, key);
        }
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, storage);
}

/** The database in the shape of the fixture. */
export function readStorage(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const plain = (value) =>
      value.bytes ? { ...value, bytes: btoa(String.fromCharCode(...value.bytes)) } : value;
    const database = await answer(indexedDB.open('skill-playground'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      stores[name] = keys.map((key, index) => [key, plain(values[index])]);
    }
    database.close();
    return { version: database.version, stores };
  });
}

/** Keeps every write to the database waiting for as long as the page lives. */
export function stallDatabase(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('skill-playground');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('skills', 'readwrite').objectStore('skills');
    const busy = () => (store.count().onsuccess = busy);
    busy();
  });
}
