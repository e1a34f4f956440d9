import { SKILL_FILE } from '../../core/skill/skill';
import { runLoaded } from '../kit/run-loaded';

// The page loads only this much of importing until the user starts one.

export function importFiles(files: readonly File[]): void {
  if (files.length > 0) runLoaded(import('./run-import'), (module) => module.importPicked(files));
}

/** Chat apps and web pages put blank lines or a code fence around a copied file. */
export function skillTextIn(copied: string): string {
  const text = copied.trimStart();
  const [opening, fence] = /^(`{3,})[\w.]*\r?\n/.exec(text) ?? [];
  if (!opening || !fence || !text.trimEnd().endsWith(fence)) return text;
  return text.trimEnd().slice(opening.length, -fence.length);
}

export function importText(copied: string): void {
  importFiles([new File([skillTextIn(copied)], SKILL_FILE)]);
}

/** A drop's items are gone once its event is over, so they are taken at once. */
export function importTransfer({ items }: DataTransfer): void {
  const taken = [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  if (taken.length > 0) runLoaded(import('./run-import'), (module) => module.importDropped(taken));
}
