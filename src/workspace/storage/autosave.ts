import * as v from 'valibot';
import { JobQueue } from '../../core/shared/async';
import { changedSettings, readSettings } from '../../core/stored/settings-schema';
import { library } from '../library.svelte';
import { settings } from '../settings.svelte';
import { DATABASE_NAME, openDatabase, type Database } from './database';
import { Journal, type Notes } from './journal';
import { storageStatus, troubleFrom } from './status.svelte';
import { StoredSettings } from './stored-settings';
import { StoredSkills, type Conflict } from './stored-skills';

const SAVE_DELAY_MS = 200;
const RETRY_DELAY_MS = 2000;
/** A save that takes long to fail, as a large import does, is tried that much less often. */
const RETRY_DELAY_PER_MS = 10;

/** What a tab tells the others after a save: the ids of the skills that it wrote. */
const Announcement = v.array(v.string());

/** Decides when to read and write, one thing at a time, and reports how that went. */
export class Autosave {
  readonly #skills: StoredSkills;
  readonly #settings = new StoredSettings();
  readonly #journal = new Journal();
  readonly #queue = new JobQueue();
  #database: Database | undefined;
  /** Absent until the database has opened. Where storage is blocked, making it can throw. */
  #channel: BroadcastChannel | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #jobStart = 0;
  #isJournalled = true;
  #needsRefresh = false;

  constructor(onConflict: (conflict: Conflict) => void) {
    const onDamage = () => (storageStatus.hasDamage = true);
    this.#skills = new StoredSkills(library, { onConflict, onDamage });
  }

  /** Whether closing the page now could lose something. */
  get isAtRisk(): boolean {
    return storageStatus.hasUnsaved && (storageStatus.trouble !== undefined || !this.#isJournalled);
  }

  /** Reads the settings and these skills only. */
  async load(ids: readonly string[], isAnnounced = false): Promise<void> {
    await this.#run((database) =>
      Promise.all([this.#settings.pull(database), this.#skills.pull(database, ids, isAnnounced)]),
    ).catch(this.#fail);
  }

  /** Takes over what closed tabs left unsaved. Resolves when all that have notes are closed. */
  async inherit(): Promise<void> {
    await this.#journal.inherit((notes) => this.#run((database) => this.#recover(database, notes)));
  }

  /** Reads whatever this tab has not seen, then saves. */
  async refresh(): Promise<void> {
    this.#needsRefresh = true;
    await this.save();
  }

  /** To be called at once after every change. */
  noteChange(): void {
    this.#report();
    if (storageStatus.hasUnsaved) this.#saveAfter(SAVE_DELAY_MS);
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.#run(async (database) => {
      if (this.#needsRefresh) await this.#pullAll(database);
      await this.#push(database, 'all').catch(async (error: unknown) => {
        // An import that does not fit must not keep edits to the other skills from being stored.
        await this.#push(database, 'known').catch(() => undefined);
        throw error;
      });
      storageStatus.trouble = undefined;
    }).catch(this.#fail);
  }

  async #pullAll(database: Database): Promise<void> {
    await this.#settings.pull(database);
    await this.#skills.pullAll(database);
    this.#needsRefresh = false;
  }

  async #push(database: Database, which: 'all' | 'known'): Promise<void> {
    const ids = await this.#skills.push(database, () => this.#report(), which);
    if (ids.length > 0) this.#channel?.postMessage(ids);
    if (await this.#settings.push(database)) this.#channel?.postMessage([]);
  }

  async #recover(database: Database, notes: Notes): Promise<void> {
    await this.#skills.recover(database, notes.drafts);
    const { current } = settings;
    settings.update(changedSettings(current, readSettings({ ...current, ...notes.settings })));
    await this.#push(database, 'all').catch((error: unknown) => {
      // The old notes may go only if this tab's own have taken their place.
      if (!this.#isJournalled) throw error;
    });
  }

  #run(job: (database: Database) => Promise<unknown>): Promise<void> {
    return this.#queue.run(async () => {
      this.#jobStart = performance.now();
      const database = (this.#database ??= await openDatabase(this.#reconnect));
      this.#channel ??= this.#listen();
      await job(database);
      this.noteChange();
    });
  }

  #listen(): BroadcastChannel {
    const channel = new BroadcastChannel(DATABASE_NAME);
    channel.onmessage = ({ data }) => {
      if (v.is(Announcement, data)) void this.load(data, true);
    };
    return channel;
  }

  readonly #reconnect = (): void => {
    this.#database = undefined;
    // Until it has been read again, nobody knows what the database still holds.
    storageStatus.hasUnsaved = true;
    void this.refresh();
  };

  readonly #fail = (error: unknown): void => {
    storageStatus.trouble = troubleFrom(error);
    // What failed may have been a read.
    this.#needsRefresh = true;
    this.#report();
    this.#saveAfter(RETRY_DELAY_MS + (performance.now() - this.#jobStart) * RETRY_DELAY_PER_MS);
  };

  #saveAfter(delay: number): void {
    this.#timer ??= setTimeout(() => void this.save(), delay);
  }

  #report(): void {
    storageStatus.hasUnsaved = !this.#skills.isSaved || !this.#settings.isSaved;
    // Without the database, notes would only pile up: each visit would leave an example behind.
    this.#isJournalled =
      this.#channel !== undefined &&
      this.#journal.write(this.#skills.unsaved, this.#settings.unsaved);
  }
}
