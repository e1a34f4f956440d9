const BATCH_COST = 1_000_000;
const COST_PER_ITEM = 10_000;

/**
 * Copying to a database or a worker blocks the page. Each of these batches does so only briefly,
 * and `items` is read no further than the batch that is asked for.
 */
export function* batchesForCopying<Item>(
  items: Iterable<Item>,
  bytesOf: (item: Item) => number = () => 0,
): Generator<Item[]> {
  let batch: Item[] = [];
  let cost = 0;
  for (const item of items) {
    batch.push(item);
    cost += COST_PER_ITEM + bytesOf(item);
    if (cost < BATCH_COST) continue;
    yield batch;
    [batch, cost] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
