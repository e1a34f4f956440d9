import { LIMITS } from '../limits';
import { formatBytes, formatNumber } from '../shared/format';
import { asName } from '../shared/prose';
import { ImportError } from './tree';

/** What one import has used of its limits. Going past one throws. */
export class Budget {
  #entries = 0;
  #bytes = 0;
  readonly #name: string;

  /** @param name What is being imported, for messages. */
  constructor(name: string) {
    this.#name = name;
  }

  addEntries(count = 1): void {
    if ((this.#entries += count) <= LIMITS.importEntries) return;
    const limit = formatNumber(LIMITS.importEntries);
    this.#refuse(`has more than ${limit} entries, which is the limit for one import`);
  }

  addBytes(path: string, bytes: number): void {
    if ((this.#bytes += bytes) <= LIMITS.importBytes) return;
    const limit = formatBytes(LIMITS.importBytes);
    const cause = `${asName(path)} (${formatBytes(bytes)})`;
    this.#refuse(`is too large: ${cause} takes it past ${limit}, the limit for one import`);
  }

  #refuse(problem: string): never {
    throw new ImportError(`${asName(this.#name)} ${problem}. Import a part of it.`);
  }
}
