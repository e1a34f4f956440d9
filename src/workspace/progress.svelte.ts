/** Work on files that the user can follow and cancel. */
export interface Task {
  readonly label: string;
  /** From 0 to 1, once it is known. */
  readonly fraction?: number;
  readonly cancel: () => void;
}

export interface TaskControls {
  readonly signal: AbortSignal;
  readonly report: (fraction: number) => void;
}

class Progress {
  current = $state.raw<Task>();

  /** Shows the work while it runs. Resolves to nothing if the user cancels it. */
  async track<Result>(
    label: string,
    work: (controls: TaskControls) => Promise<Result>,
  ): Promise<Result | undefined> {
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = () => controller.abort();
    const report = (fraction: number) => {
      if (this.current?.cancel === cancel) this.current = { label, fraction, cancel };
    };
    this.current = { label, cancel };
    try {
      const result = await work({ signal, report });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.current.cancel === cancel) this.current = undefined;
    }
  }
}

export const progress = new Progress();
