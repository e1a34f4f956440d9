import { Query } from './analysis/query.svelte';
import { selection } from './selection.svelte';
import { settings } from './settings.svelte';

const targets = $derived(settings.current.targets);

/** The verdicts and findings of the open skill. */
export const report = new Query('report', () =>
  selection.skillId === undefined ? undefined : [selection.skillId, targets],
);

/** What is wrong with each skill in the workspace, by id. Sound skills are left out. */
export const tallies = new Query('tallies', () => [targets], { delay: 150 });
