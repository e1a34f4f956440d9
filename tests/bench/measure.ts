/** One line of the results. `peer` is what `ours` is compared with, in the same unit. */
export interface Row {
  work: string;
  ours: number;
  unit?: string;
  remark?: string;
  peer?: { name: string; value: number };
}

/** A limit in the place of a peer, so that a ratio of 1 or more means that it is kept. */
export const goal = (value: number) => ({ name: 'Goal', value });

export function percentile(values: number[], fraction: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(fraction * sorted.length) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the contestants in turn, so that a busy machine slows all alike. Gives each one's samples. */
export async function inTurn(runs: number, contestants) {
  const samples = contestants.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, contestant] of contestants.entries()) {
      samples[index].push(await contestant());
    }
  }
  return samples;
}

const figure = (value: number) =>
  value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 1 : 0 });

export function printHeading(title: string) {
  console.log(
    `\n## ${title}\n\n| Work | Ours | Compared with | Theirs ÷ ours |\n|---|---|---|---|`,
  );
}

export function printRow({ work, ours, unit = 'ms', remark, peer }: Row) {
  const theirs = peer ? `${peer.name}: ${figure(peer.value)} ${unit}` : '';
  const ratio = peer ? (peer.value / ours).toFixed(2) : '';
  console.log(
    `| ${work} | ${figure(ours)} ${unit}${remark ? ` (${remark})` : ''} | ${theirs} | ${ratio} |`,
  );
}
