import { indexById } from '../core/shared/collections';
import { revertSkill } from '../core/skill/revert';
import { library, type Library, type LibraryChange, type Place } from './library.svelte';
import { notices, type Notice } from './notices.svelte';

const MAX_STEPS = 200;

interface Step {
  readonly serial: number;
  readonly label: string;
  readonly moves: readonly { readonly before: Place; readonly after: Place }[];
}

/** Undo and redo for the library's commits. Typing done since a commit survives its undoing. */
export class History {
  #undoable = $state.raw<readonly Step[]>([]);
  #redoable = $state.raw<readonly Step[]>([]);
  #serial = 0;
  #offer: Notice | undefined;
  readonly #library: Library;

  constructor(library: Library) {
    this.#library = library;
    library.subscribe((change) => this.#follow(change));
  }

  /** What `undo` would take back, if anything. */
  get undoLabel(): string | undefined {
    return this.#undoable.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#redoable.at(-1)?.label;
  }

  /** Rises with each new step, so the editor can tell whether its typing came later. 0 if none. */
  get latestStep(): number {
    return this.#undoable.at(-1)?.serial ?? 0;
  }

  /** Returns whether there was anything to undo. */
  undo(): boolean {
    const step = this.#undoable.at(-1);
    if (!step) return false;
    this.#undoable = this.#undoable.slice(0, -1);
    this.#redoable = [...this.#redoable, this.#revert(step)];
    return true;
  }

  redo(): boolean {
    const step = this.#redoable.at(-1);
    if (!step) return false;
    this.#redoable = this.#redoable.slice(0, -1);
    this.#undoable = [...this.#undoable, this.#revert(step)];
    return true;
  }

  /** Makes one step of the latest two, which counts as being as old as the first. */
  joinLatest(): void {
    const [first, second] = this.#undoable.slice(-2);
    if (!first || !second) return;
    // Of a skill that both changed, the place before the first counts.
    const places = [...second.moves, ...first.moves].map(({ before }) => before);
    const befores = [...indexById(places).values()];
    const joined = { ...this.#stepFrom(first.label, befores), serial: first.serial };
    this.#undoable = [...this.#undoable.slice(0, -2), joined];
  }

  /** Tells of the latest step, with an Undo that leaves when another step or an undo follows. */
  offerUndo(message: string): void {
    this.#offer = { message, action: { label: 'Undo', run: () => this.undo() } };
    notices.show(this.#offer);
  }

  #follow(change: LibraryChange): void {
    if (change.origin === 'typing') return;
    const offeredStep = this.latestStep;
    if (change.origin === 'commit') {
      const step = this.#stepFrom(change.label, change.before);
      this.#undoable = [...this.#undoable.slice(1 - MAX_STEPS), step];
      this.#redoable = [];
    } else if (change.origin !== 'history') {
      // Undoing a step of ours must not undo what another tab did, nor bring back a purged skill.
      const ids = change.before.map(({ id }) => id);
      this.#undoable = stepsApartFrom(ids, this.#undoable);
      this.#redoable = stepsApartFrom(ids, this.#redoable);
    }
    const isOutdated = change.origin === 'history' || this.latestStep !== offeredStep;
    if (this.#offer && isOutdated) notices.dismiss(this.#offer);
  }

  #stepFrom(label: string, places: readonly Place[]): Step {
    const moves = places.map((before) => ({ before, after: this.#library.placeOf(before.id) }));
    return { serial: ++this.#serial, label, moves };
  }

  /** Takes a step back, and returns the step that takes that back in turn. */
  #revert({ label, moves }: Step): Step {
    const current = moves.map(({ before }) => this.#library.placeOf(before.id));
    const reverted = moves.map(({ before, after }): Place => {
      const { id, skill } = this.#library.placeOf(before.id);
      if (!skill || !after.skill || skill === after.skill) return before;
      // A new skill that has been typed in is no longer something to drop without a trace.
      if (!before.skill) return { id, trashed: { skill, removedAt: Date.now() } };
      return { id, skill: revertSkill(before.skill, after.skill, skill) };
    });
    this.#library.place('history', reverted);
    return this.#stepFrom(label, current);
  }
}

/** Drops the steps that touch these skills, and the steps that could be reached only past those. */
function stepsApartFrom(skillIds: readonly string[], steps: readonly Step[]): Step[] {
  const blocked = new Set(skillIds);
  const kept: Step[] = [];
  for (const step of steps.toReversed()) {
    const ids = step.moves.map(({ before }) => before.id);
    if (ids.some((id) => blocked.has(id))) ids.forEach((id) => blocked.add(id));
    else kept.push(step);
  }
  return kept.reverse();
}

export const history = new History(library);
