/** The largest whole number up to `most` that passes a test which all smaller ones pass too. */
export function largestWhere(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
