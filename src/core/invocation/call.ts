import type { ClientFacts } from '../clients/client';
import { CLIENT_IDS, type ClientId } from '../clients/ids';

/** The reference lister only lists. */
export type InvokingClient = Exclude<ClientId, 'reference'>;
export const INVOKING_CLIENTS = CLIENT_IDS.filter((id) => id !== 'reference');

/** What a user types to call a skill. Nothing for a client that has no such syntax. */
export function callOf({ call }: ClientFacts, name: string): string | undefined {
  return call?.replace('NAME', () => name);
}
