import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

export const DATABASE_NAME = 'skill-playground';
const SCHEMA_VERSION = 1;

/** Values are `unknown` because nothing that is read is trusted. */
export interface Schema extends DBSchema {
  skills: { key: string; value: unknown };
  files: { key: [skillId: string, fileId: string]; value: unknown };
  settings: { key: string; value: unknown };
}
export type Database = IDBPDatabase<Schema>;

/** Opens the database when it is needed, and again after the connection has ended. */
export function connector(onLost: () => void): () => Promise<Database> {
  let connection: Database | undefined;
  const lose = () => {
    connection?.close();
    connection = undefined;
    onLost();
  };
  return async () =>
    (connection ??= await openDB<Schema>(DATABASE_NAME, SCHEMA_VERSION, {
      upgrade(database) {
        for (const store of ['skills', 'files', 'settings'] as const) {
          database.createObjectStore(store);
        }
      },
      // A newer release in another tab is waiting to upgrade the database.
      blocking: lose,
      // The browser closed it, as when the site's data is cleared.
      terminated: lose,
    }));
}
