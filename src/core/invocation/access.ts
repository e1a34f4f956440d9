import type { EntryState, Listing } from '../clients/client';
import { CLIENTS } from '../clients/registry';
import { entryOf } from '../crowding/crowd';
import { asCode } from '../shared/prose';
import type { Skill } from '../skill/skill';
import { callOf, type InvokingClient } from './call';

/** Who may invoke a skill in one client. */
export interface Access {
  readonly client: InvokingClient;
  readonly state: EntryState;
  /** Whether the model is told of the skill. */
  readonly model: boolean;
  /** What the user types. Absent if they cannot call it by name. */
  readonly call?: string;
  /** Why the usual call misses, where that would surprise. Backticks mark code. */
  readonly miss?: string;
}

const CODEX_MENTION = /^[\w:-]+$/;
const NEVER_A_MENTION = /^(?:path|home|user|shell|pwd|tmpdir|te?mp|lang|term|xdg_config_home)$/i;

export function accessOf(client: InvokingClient, skill: Skill, listing: Listing): Access {
  const entry = entryOf(listing, skill.id);
  const { loaded } = CLIENTS[client].load(skill);
  if (!entry) return { client, state: 'not-loaded', model: false };
  const { state, name } = entry;
  const model = state === 'whole' || state === 'cut' || state === 'name-only';

  const isShadowed = state === 'left-out' && !entry.description;
  if (!loaded?.userMayInvoke || isShadowed || state === 'not-loaded') {
    return { client, state, model };
  }

  const call = callOf(CLIENTS[client].facts, name);
  const miss = client === 'codex' ? whyCodexMisses(name, listing) : undefined;
  return miss
    ? { client, state, model, miss: `${asCode(call ?? name)} ${miss}` }
    : { client, state, model, call };
}

function whyCodexMisses(name: string, { entries }: Listing): string | undefined {
  if (!CODEX_MENTION.test(name) || NEVER_A_MENTION.test(name)) return 'is not read as a mention';
  const namesakes = entries.filter((entry) => entry.name === name && entry.state !== 'not-loaded');
  return namesakes.length > 1 ? 'names more than one skill' : undefined;
}
