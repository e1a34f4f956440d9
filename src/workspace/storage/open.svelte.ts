import { untrack } from 'svelte';
import { exampleSkill } from '../../core/organising/starters';
import { DEFAULT_SETTINGS } from '../../core/settings';
import { sleep } from '../../core/shared/async';
import { library } from '../library.svelte';
import { selection } from '../selection.svelte';
import { settings } from '../settings.svelte';
import { Autosave } from './autosave';
import { conflictReporter } from './conflicts';
import { recallOpenFile, rememberOpenFile } from './last-file';
import { storageStatus } from './status.svelte';

/** A database can take for ever to open, and the page must not. */
const OPEN_PATIENCE_MS = 3000;
/** After a reload, the old page may hold the lock on its notes for a moment longer. */
const INHERIT_PATIENCE_MS = 300;

const loaded = Promise.withResolvers<undefined>();

/** Resolves once every stored skill is in the library. Await it before acting on all of them. */
export function workspaceLoaded(): Promise<void> {
  return loaded.promise;
}

/** Starts autosaving. Resolves as soon as there is something to edit; the rest follows. */
export async function openWorkspace(): Promise<void> {
  const autosave = new Autosave(conflictReporter());
  saveChanges(autosave);
  followPage(autosave);

  const first = loadOpenSkill(autosave);
  void first.then(async () => {
    if (storageStatus.isLoading) await afterPaint().then(() => loadRest(autosave));
    $effect.root(rememberSelection);
  });
  await Promise.race([first, sleep(OPEN_PATIENCE_MS)]);
}

async function loadOpenSkill(autosave: Autosave): Promise<void> {
  const open = recallOpenFile();
  await autosave.load(open ? [open.skillId] : []);
  await Promise.race([autosave.inherit(), sleep(INHERIT_PATIENCE_MS)]);
  if (!library.skills.has(open?.skillId ?? '')) await loadRest(autosave);
  if (open && library.skills.has(open.skillId)) selection.open(open.skillId, open.path);
}

async function loadRest(autosave: Autosave): Promise<void> {
  await autosave.refresh();
  if (library.skills.size === 0 && library.trash.size === 0) {
    const skill = exampleSkill();
    library.place('storage', [{ id: skill.id, skill }]);
  }
  storageStatus.isLoading = false;
  loaded.resolve(undefined);
}

function saveChanges(autosave: Autosave): void {
  let hasAskedToPersist = false;
  library.subscribe(({ origin }) => {
    autosave.noteChange();
    // Some browsers ask the user, which should wait until there is work to keep.
    if (origin === 'storage' || hasAskedToPersist || !isSecureContext) return;
    hasAskedToPersist = true;
    navigator.storage.persist().catch(() => undefined);
  });
  $effect.root(() => {
    $effect(() => {
      if (settings.current !== DEFAULT_SETTINGS) untrack(() => autosave.noteChange());
    });
  });
}

function followPage(autosave: Autosave): void {
  addEventListener('beforeunload', (event) => {
    if (autosave.isAtRisk) event.preventDefault();
  });
  // A hidden tab's timers are slowed down, and it may be frozen and miss what other tabs say.
  document.addEventListener('visibilitychange', () => {
    void (document.hidden ? autosave.save() : autosave.refresh());
  });
  // Only a secure page can tell that the tab which is writing its notes is still open.
  if (isSecureContext) addEventListener('storage', () => void autosave.inherit());
}

function rememberSelection(): void {
  const path = $derived(selection.file?.path);
  $effect(() => {
    if (selection.skillId) rememberOpenFile({ skillId: selection.skillId, path });
  });
}

/** A hidden tab paints nothing, so it does not wait for long. */
async function afterPaint(): Promise<void> {
  await Promise.race([new Promise(requestAnimationFrame), sleep(100)]);
  await sleep(0);
}
