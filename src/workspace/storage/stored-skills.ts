import { createId, type Skill } from '../../core/skill/skill';
import { applyDraft, type Draft, type Unsaved } from '../../core/stored/draft';
import { mergeSkills } from '../../core/stored/merge';
import { copyOf, sameSkill, type Kept } from '../../core/stored/skills';
import type { Library, Place } from '../library.svelte';
import type { Database } from './database';
import { readIndex, readSkill, writeSkills, type Found, type Stored } from './records';

/** How many skills are read at once. */
const READ_BATCH = 50;

/** Two versions of one skill that could not be joined. The library has both. */
export interface Conflict {
  readonly original: string;
  readonly copy: Skill;
}

interface StorageEvents {
  readonly onConflict: (conflict: Conflict) => void;
  /** Something was found that cannot be read. It is left as it is. */
  readonly onDamage: () => void;
}

/**
 * Keeps the library and the database in step. It remembers what it last saw stored, which tells
 * this tab's changes from another's. Callers wait for one asynchronous method before the next.
 */
export class StoredSkills {
  readonly #stored = new Map<string, Stored>();
  readonly #unsaved = new Set<string>();
  #writing = new Map<string, Stored | undefined>();
  #lastPosition = 0;
  readonly #library: Library;
  readonly #events: StorageEvents;

  constructor(library: Library, events: StorageEvents) {
    this.#library = library;
    this.#events = events;
    library.subscribe(({ before }) => this.#review(before.map(({ id }) => id)));
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  /** The skills that differ from what is stored, without those that are gone for good. */
  get unsaved(): Unsaved[] {
    return [...this.#unsaved].flatMap((id) => {
      const kept = this.#current(id);
      const bases = [
        this.#stored.get(id),
        ...(this.#writing.has(id) ? [this.#writing.get(id)] : []),
      ];
      return kept ? [{ ...kept, bases }] : [];
    });
  }

  /** Takes in whatever has changed in the database, which the first time is everything. */
  async pullAll(database: Database): Promise<void> {
    const { revisions, addsUp } = await readIndex(database);
    if (!addsUp) this.#events.onDamage();
    const changed = [...new Set([...revisions.keys(), ...this.#stored.keys()])].filter(
      (id) => !this.#stored.has(id) || this.#stored.get(id)?.revision !== revisions.get(id),
    );
    await this.pull(database, changed);
  }

  /**
   * Takes in these skills as they are stored. A missing record counts as deleted only if another
   * tab has `announced` the change. Otherwise the browser lost it, and it is stored again.
   */
  async pull(database: Database, ids: readonly string[], announced = false): Promise<void> {
    const found: Found[] = [];
    for (let start = 0; start < ids.length; start += READ_BATCH) {
      const batch = ids.slice(start, start + READ_BATCH);
      const reads = batch.map((id) => readSkill(database, id, this.#stored.get(id)));
      found.push(...(await Promise.all(reads)));
    }
    const conflicts: Conflict[] = [];
    const places = ids.flatMap((id, index) => this.#accept(id, found[index], announced, conflicts));
    const positionOf = ({ id }: Place) => this.#stored.get(id)?.position ?? Number.MAX_VALUE;
    places.sort((a, b) => positionOf(a) - positionOf(b));
    this.#review(ids);
    if (places.length > 0) this.#library.place('storage', places);
    conflicts.forEach(this.#events.onConflict);
  }

  /**
   * Stores the unsaved skills in one transaction, and returns their ids. If another tab was
   * first, its changes are taken in instead, and ours wait for the next push.
   */
  async push(database: Database, onStart: () => void, which: 'all' | 'known'): Promise<string[]> {
    const ids = [...this.#unsaved].filter((id) => which === 'all' || this.#stored.has(id));
    if (ids.length === 0) return [];
    const writes = ids.map((id) => ({ id, before: this.#stored.get(id), after: this.#next(id) }));
    this.#writing = new Map(writes.map(({ id, after }) => [id, after]));
    onStart();
    const stale = await writeSkills(database, writes).finally(() => (this.#writing = new Map()));
    if (stale.length > 0) {
      await this.pull(database, stale);
      return [];
    }
    for (const { id, after } of writes) this.#remember(id, after);
    this.#review(ids);
    return ids;
  }

  /** Brings back what a closed tab had not stored. Nothing that came later is overwritten. */
  async recover(database: Database, drafts: readonly Draft[]): Promise<void> {
    await this.pull(
      database,
      drafts.map(({ id }) => id),
    );
    const conflicts: Conflict[] = [];
    const places = drafts.flatMap((draft) => {
      const stored = this.#stored.get(draft.id);
      const drafted = applyDraft(stored?.skill, draft);
      const isNext = draft.revisions.includes(stored?.revision ?? '');
      if (isNext && !this.#unsaved.has(draft.id)) return [placeOf(draft.id, drafted)];
      if (stored && sameSkill(stored.skill, drafted.skill)) return [];
      return [setAside(drafted, conflicts)];
    });
    this.#library.place('storage', places);
    conflicts.forEach(this.#events.onConflict);
  }

  /** Notes what is stored, and says what that changes in the library. */
  #accept(id: string, theirs: Found, announced: boolean, conflicts: Conflict[]): Place[] {
    const [base, ours] = [this.#stored.get(id), this.#current(id)];
    if (theirs === 'damaged') {
      this.#events.onDamage();
      this.#stored.delete(id);
      // The good version in this tab needs another id, or saving it would overwrite the damage.
      const copy = ours && { ...ours, skill: copyOf(ours.skill) };
      return copy ? [{ id }, placeOf(copy.skill.id, copy)] : [];
    }
    if (theirs?.revision === base?.revision) return [];
    this.#remember(id, theirs);
    if (!theirs) return announced && isSame(ours, base) ? [{ id }] : [];
    if (!ours || isSame(ours, base)) return [placeOf(id, theirs)];

    const skill = mergeSkills(base?.skill, ours.skill, theirs.skill);
    if (!skill) return [placeOf(id, theirs), setAside(ours, conflicts)];
    // A skill that one tab deleted while the other worked on it stays.
    return [placeOf(id, { skill, removedAt: ours.removedAt && theirs.removedAt })];
  }

  #current(id: string): Kept | undefined {
    const { skill, trashed } = this.#library.placeOf(id);
    return skill ? { skill } : trashed;
  }

  #next(id: string): Stored | undefined {
    const kept = this.#current(id);
    const position =
      this.#stored.get(id)?.position ??
      (this.#lastPosition = Math.max(Date.now(), this.#lastPosition + 1));
    return kept && { ...kept, revision: createId(), position };
  }

  #remember(id: string, stored: Stored | undefined): void {
    if (stored) this.#stored.set(id, stored);
    else this.#stored.delete(id);
  }

  #review(ids: readonly string[]): void {
    for (const id of ids) {
      if (isSame(this.#current(id), this.#stored.get(id))) this.#unsaved.delete(id);
      else this.#unsaved.add(id);
    }
  }
}

function isSame(a: Kept | undefined, b: Kept | undefined): boolean {
  return a?.skill === b?.skill && a?.removedAt === b?.removedAt;
}

export function placeOf(id: string, { skill, removedAt }: Kept): Place {
  return removedAt === undefined ? { id, skill } : { id, trashed: { skill, removedAt } };
}

function setAside({ skill, removedAt }: Kept, conflicts: Conflict[]): Place {
  const copy = { skill: copyOf(skill, `${skill.folder}-conflict`), removedAt };
  conflicts.push({ original: skill.id, copy: copy.skill });
  return placeOf(copy.skill.id, copy);
}
