/**
 * Remembers a pure function's result for as long as its immutable argument lives.
 * Unchanged files and skills keep their identity, so this is how only what changed is redone.
 */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = { value: compute(key) }));
    return result.value;
  };
}
