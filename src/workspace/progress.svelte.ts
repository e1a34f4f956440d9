import type { OnProgress } from '../core/shared/async';

/** Work that the user can follow and cancel. */
export interface Task {
  readonly label: string;
  /** From 0 to 1, once it is known. */
  readonly fraction?: number;
  readonly cancel: () => void;
}

export interface TaskControls {
  readonly signal: AbortSignal;
  readonly report: OnProgress;
}

class Progress {
  /** In the order in which they began. */
  #tasks = $state.raw<readonly Task[]>([]);

  /** The latest of the tasks that are under way. */
  get current(): Task | undefined {
    return this.#tasks.at(-1);
  }

  /** Shows the work while it runs. Resolves to nothing if the user cancels it. */
  async track<Result>(
    label: string,
    work: (controls: TaskControls) => Promise<Result>,
  ): Promise<Result | undefined> {
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = () => controller.abort();
    const isThis = (task: Task) => task.cancel === cancel;
    const report = (fraction: number) => {
      this.#tasks = this.#tasks.map((task) => (isThis(task) ? { ...task, fraction } : task));
    };
    this.#tasks = [...this.#tasks, { label, cancel }];
    try {
      const result = await work({ signal, report });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#tasks = this.#tasks.filter((task) => !isThis(task));
    }
  }
}

export const progress = new Progress();
