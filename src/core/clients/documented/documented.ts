import type { Evidence } from '../evidence';

/** One statement about a client. Backticks mark code. */
interface Fact {
  readonly text: string;
  readonly evidence: Evidence;
}

/** A client that has not been run, so that nothing is known of its listing at first hand. */
export interface DocumentedClient {
  readonly label: string;
  readonly folders: readonly Fact[];
  readonly fields: readonly Fact[];
  readonly invocation: readonly Fact[];
  readonly limits: readonly Fact[];
}

/** Facts that share their evidence. */
export function factsFrom(evidence: Evidence, ...texts: string[]): Fact[] {
  return texts.map((text) => ({ text, evidence }));
}
