import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';

export const DATABASE_NAME = 'skill-playground';
const SCHEMA_VERSION = 1;

/** Values are `unknown` because nothing that is read is trusted. */
export interface Schema extends DBSchema {
  skills: { key: string; value: unknown };
  files: { key: [skillId: string, fileId: string]; value: unknown };
  settings: { key: string; value: unknown };
}
export type Database = IDBPDatabase<Schema>;

/** `onLost` is called if the connection ends without the caller having closed it. */
export async function openDatabase(onLost?: () => void): Promise<Database> {
  const database = await openDB<Schema>(DATABASE_NAME, SCHEMA_VERSION, {
    upgrade(created) {
      for (const store of ['skills', 'files', 'settings'] as const) {
        created.createObjectStore(store);
      }
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking() {
      database.close();
      onLost?.();
    },
    // The browser closed it, as when the site's data is cleared.
    terminated: onLost,
  });
  if (database.objectStoreNames.length > 0) return database;

  // Merely looking for a database that does not exist leaves one behind that has no stores.
  database.close();
  await deleteDB(DATABASE_NAME);
  return openDatabase(onLost);
}
