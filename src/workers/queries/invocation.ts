import type { Installed } from '../../core/clients/client';
import { entryOf, placed } from '../../core/crowding/crowd';
import { accessOf, type Access } from '../../core/invocation/access';
import { INVOKING_CLIENTS, type InvokingClient } from '../../core/invocation/call';
import { compact, type Compacted } from '../../core/invocation/compaction';
import { expand, type Mark } from '../../core/invocation/expand';
import { invocableOf, messageFor, type Message } from '../../core/invocation/message';
import { memoize } from '../../core/shared/memoize';
import type { Skill, Skills } from '../../core/skill/skill';
import { listingAbout, listingOf, type Setup } from '../listings';
import { mapPaced } from '../pacing';

/** Of a message. Laying out more would hold up typing. */
const SHOWN = { length: 30_000, marks: 500 };

export async function access(library: Skills, skillId: string, setup: Setup): Promise<Access[]> {
  const skill = library.get(skillId);
  if (!skill) return [];
  const found: Access[] = [];
  for (const client of INVOKING_CLIENTS) {
    found.push(accessOf(client, skill, await listingAbout(library, skillId, client, setup)));
  }
  return found;
}

export interface ShownMessage {
  readonly parts: readonly { readonly text: string; readonly kind?: Mark['kind'] }[];
  /** The length of what follows them. */
  readonly unshown: number;
}

/** What the model receives on invocation, or null if it is nothing, unknown or garbled. */
export async function message(
  library: Skills,
  skillId: string,
  setup: Setup,
  client: InvokingClient,
  typed: string,
): Promise<ShownMessage | null> {
  const skill = library.get(skillId);
  const entry = entryOf(await listingAbout(library, skillId, client, setup), skillId);
  if (!skill || !entry || entry.state === 'not-loaded') return null;
  const installed = placed(skill, setup.placements);
  const sent = messageFor(client, installed, setup.clients[client] ?? {}, {
    name: entry.name,
    typed,
  });
  return sent ? beginningOf(sent) : null;
}

function beginningOf({ text, marks }: Message): ShownMessage {
  const end = Math.min(text.length, SHOWN.length, marks[SHOWN.marks]?.from ?? Infinity);
  const parts: ShownMessage['parts'][number][] = [];
  let position = 0;
  for (const { from, to, kind } of marks.filter((mark) => mark.from < end)) {
    parts.push({ text: text.slice(position, from) });
    position = Math.min(to, end);
    parts.push({ text: text.slice(from, position), kind });
  }
  return { parts: [...parts, { text: text.slice(position, end) }], unshown: text.length - end };
}

export interface Survival extends Compacted {
  readonly skillId: string;
  readonly name: string;
}

/**
 * What Claude Code's compaction does to each skill if all have been used, newest first: one of
 * them last or first, and the others by the days since their last use.
 */
export async function survival(
  library: Skills,
  skillId: string,
  setup: Setup,
  isNewest: boolean,
): Promise<Survival[]> {
  const { entries } = await listingOf(library, 'claude-code', setup);
  const usable = entries.flatMap(({ skillId: id, name, state }) => {
    const skill = library.get(id);
    const isUsable = skill && state !== 'not-loaded' && state !== 'unknown' && state !== 'left-out';
    return isUsable ? [{ name, installed: placed(skill, setup.placements) }] : [];
  });
  const ageOf = ({ skill, usage }: Installed) => {
    if (skill.id === skillId) return isNewest ? -1 : Infinity;
    return usage?.count ? usage.daysAgo : Number.MAX_VALUE;
  };
  usable.sort((a, b) => ageOf(a.installed) - ageOf(b.installed));
  const measured = await mapPaced(usable, ({ name, installed }) => ({
    skillId: installed.skill.id,
    name,
    length: messageLengthOf(installed, setup),
  }));
  return compact(measured);
}

/** By the skill's folder, which is part of the message. */
const lengthsOf = memoize<Skill, Map<string, number>>(() => new Map());

function messageLengthOf(installed: Installed, { clients }: Setup): number {
  const invocable = invocableOf(installed, clients['claude-code'] ?? {});
  if (!invocable) return 0;
  const lengths = lengthsOf(installed.skill);
  const length = lengths.get(invocable.folder) ?? expand(invocable).text.length;
  lengths.set(invocable.folder, length);
  return length;
}
