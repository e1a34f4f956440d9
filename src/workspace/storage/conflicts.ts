import { asCode } from '../../core/shared/prose';
import { library } from '../library.svelte';
import { notices } from '../notices.svelte';
import { selection } from '../selection.svelte';
import type { Conflict } from './stored-skills';

/** Tells the user of each conflict. Whoever is typing goes on in their own version, in place. */
export function conflictReporter(): (conflict: Conflict) => void {
  let typed: { fileId: string; end: number } | undefined;
  library.subscribe((change) => {
    if (change.origin !== 'typing') return;
    const [splice] = change.splices;
    typed = splice && { fileId: change.fileId, end: splice.from + splice.insert.length };
  });

  return ({ original, copy }) => {
    if (selection.skillId === original) {
      const cursor = typed?.fileId === selection.fileId ? typed?.end : undefined;
      const path = selection.file?.path;
      if (cursor === undefined) selection.open(copy.id, path);
      else selection.goTo(copy.id, path, { from: cursor, to: cursor });
    }
    notices.show({
      message: `Two tabs changed the same skill. Both versions are kept: the second is ${asCode(copy.folder)}.`,
      tone: 'lasting',
    });
  };
}
