import type { ImportResult } from '../../core/importing/import-sources';
import { JobQueue } from '../../core/shared/async';
import { countOf, messageOf } from '../../core/shared/format';
import { asName } from '../../core/shared/prose';
import type { Skill } from '../../core/skill/skill';
import { addSkills, findClashes } from '../../workspace/importing/add';
import { fromDrop, fromFiles } from '../../workspace/importing/picked';
import { readInWorker, type ImportInput } from '../../workspace/importing/read';
import { notices, type Notice } from '../../workspace/notices.svelte';
import { progress } from '../../workspace/progress.svelte';
import { openOverlay } from '../kit/overlays';
import { announce } from './announce';

const queue = new JobQueue();
let lastFailure: Notice | undefined;

export function importPicked(files: readonly File[]) {
  return runImport(() => fromFiles(files));
}

export function importDropped(items: readonly (File | FileSystemEntry)[]) {
  return runImport(() =>
    progress.track('Reading the folder', ({ signal }) => fromDrop(items, signal)),
  );
}

/** Adds skills that need no reading, such as copies of nested ones. */
export async function importSkills(skills: readonly Skill[]): Promise<void> {
  await addAsking({ skills, notes: [], plugin: undefined }, 'imported');
}

/**
 * Imports after any import that is under way, and resolves to what it added, if anything.
 * The workspace changes only once all is read and every question is answered.
 */
export function runImport(
  gather: () => ImportInput | Promise<ImportInput | undefined>,
): Promise<ImportResult | undefined> {
  const run = async () => {
    if (lastFailure) notices.dismiss(lastFailure);
    const input = await gather();
    const result = input && (await readAsking(input));
    if (!result) return undefined;
    for (const backup of result.backups) {
      await (await import('../storage/restore')).restoreBackup(backup);
    }
    if (result.skills.length === 0) return undefined;
    // Skills that are saved back to disk keep the names that they have there.
    const renamed = 'kind' in input ? 'existing' : 'imported';
    const skills = result.skills.map(({ skill }) => skill);
    return (await addAsking({ ...result, skills }, renamed)) ? result : undefined;
  };
  return queue.run(run).catch((error: unknown) => {
    lastFailure = { message: `${messageOf(error)} Nothing was imported.`, tone: 'error' };
    notices.show(lastFailure);
    return undefined;
  });
}

async function readAsking(input: ImportInput): Promise<ImportResult | undefined> {
  const items = 'kind' in input ? [input] : input;
  const what =
    items[0] && items.length === 1 ? asName(items[0].name) : countOf(items.length, 'file');
  const encodings = new Map<number, string>();
  for (;;) {
    const outcome = await progress.track(`Importing ${what}`, (controls) =>
      readInWorker(input, encodings, controls),
    );
    if (outcome?.kind !== 'encoding') return outcome;
    const encoding = await openOverlay(import('./EncodingDialog.svelte'), { question: outcome });
    if (encoding === undefined) return undefined;
    encodings.set(outcome.sourceIndex, encoding);
  }
}

async function addAsking(
  { skills, notes, plugin }: Pick<ImportResult, 'notes' | 'plugin'> & { skills: readonly Skill[] },
  renamed: 'imported' | 'existing',
): Promise<boolean> {
  const clashes = await findClashes(skills);
  const { names } = clashes;
  const choice =
    names.length > 0
      ? await openOverlay(import('./ClashDialog.svelte'), { names, renamed })
      : 'keep-both';
  if (!choice) return false;
  announce(await addSkills(skills, clashes, choice, renamed), notes, plugin);
  return true;
}
