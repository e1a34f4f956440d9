import type { Installed, Listing } from '../core/clients/client';
import type { ClientId } from '../core/clients/ids';
import { CLIENTS } from '../core/clients/registry';
import { crowd, install } from '../core/crowding/crowd';
import type { Lister } from '../core/crowding/headroom';
import type { Settings } from '../core/settings';
import { memoize } from '../core/shared/memoize';
import type { Skill } from '../core/skill/skill';
import { mapPaced } from './pacing';

export type Library = ReadonlyMap<string, Skill>;
export type Setup = Pick<Settings, 'standIns' | 'clients' | 'placements'>;

const loadedBy = memoize<object, WeakSet<Skill>>(() => new WeakSet());

/** Lists as a client does, but reads skills that are new to it a few at a time. */
export function listerFor(clientId: ClientId, { clients }: Setup): Lister {
  const client = CLIENTS[clientId];
  const loaded = loadedBy(client);
  return async (installed) => {
    const unread = installed.filter(({ skill }) => !loaded.has(skill));
    await mapPaced(unread, ({ skill }) => {
      client.load(skill);
      loaded.add(skill);
    });
    return client.list(installed, clients[clientId] ?? {});
  };
}

/** The latest listing of each client, which all the queries about one keystroke share. */
const latestFor = memoize<Library, Map<ClientId, { key: string; listing: Promise<Listing> }>>(
  () => new Map(),
);

/** What a client lists for the whole workspace. */
export function listingOf(library: Library, client: ClientId, setup: Setup): Promise<Listing> {
  const key = JSON.stringify(setup);
  const latest = latestFor(library).get(client);
  if (latest?.key === key) return latest.listing;
  const listing = listerFor(client, setup)(crowd(installedFrom(library, setup), setup.standIns));
  latestFor(library).set(client, { key, listing });
  return listing;
}

export function installedFrom(library: Library, { placements }: Setup): Installed[] {
  return install(library.values(), placements);
}
