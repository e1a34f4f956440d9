import { expect, it } from 'vitest';
import { progress } from '../../../src/workspace/progress.svelte';

it('lets a task end well after a later one has come and gone', async () => {
  let finish;
  const importing = progress.track('Importing', () => new Promise((resolve) => (finish = resolve)));
  await progress.track('Saving', async () => expect(progress.current.label).toBe('Saving'));
  expect(progress.current.label).toBe('Importing');

  finish('skills');
  expect(await importing).toBe('skills');
  expect(progress.current).toBeUndefined();
});

it('gives nothing for a task that was cancelled, however it ends', async () => {
  const cancelled = (end) =>
    progress.track('Importing', async ({ signal }) => {
      progress.current.cancel();
      return end(signal);
    });
  expect(await cancelled(() => 'skills')).toBeUndefined();
  expect(await cancelled((signal) => signal.throwIfAborted())).toBeUndefined();
});
