/** A smaller input is done before the optimiser is at work. */
const MANY_ENTRIES = 2000;

/**
 * Node 20 optimises functions so early that, on a library, this takes as much processor time as
 * the work. Later versions have a cheaper tier, and no such flag. Chunks that are loaded after a
 * flag has changed miss their code cache.
 */
export async function tuneOptimiserFor(entryCount: number): Promise<void> {
  if (entryCount < MANY_ENTRIES || !process.version.startsWith('v20.')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--interrupt-budget=300000');
}
