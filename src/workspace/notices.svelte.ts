/** A short message that does not interrupt. Backticks mark code. */
export interface Notice {
  readonly message: string;
  /** An `error` or a `lasting` notice stays until it is dismissed. */
  readonly tone?: 'error' | 'lasting';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const MAX_PASSING = 2;

class Notices {
  shown = $state.raw<readonly Notice[]>([]);

  show(notice: Notice): void {
    const others = this.shown.filter(({ message }) => message !== notice.message);
    const passing = others.filter(({ tone }) => !tone).slice(1 - MAX_PASSING);
    this.shown = [...others.filter(({ tone }) => tone), ...passing, notice];
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((shown) => shown !== notice);
  }
}

export const notices = new Notices();
