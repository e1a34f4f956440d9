const BATCH_COST = 1_000_000;
const COST_PER_ITEM = 10_000;

/** Copying to a database or a worker blocks the page. Each of these batches does so only briefly. */
export function batchesForCopying<Item>(
  items: readonly Item[],
  bytesOf: (item: Item) => number,
): Item[][] {
  const batches: Item[][] = [];
  let cost = Infinity;
  for (const item of items) {
    if (cost >= BATCH_COST) {
      batches.push([]);
      cost = 0;
    }
    batches.at(-1)?.push(item);
    cost += COST_PER_ITEM + bytesOf(item);
  }
  return batches;
}
