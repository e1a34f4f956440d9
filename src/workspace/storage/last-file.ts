import * as v from 'valibot';

const KEY = 'skill-playground:open';
const OpenFile = v.object({ skillId: v.string(), path: v.optional(v.string()) });
type OpenFile = v.InferOutput<typeof OpenFile>;

/** The file that this tab had open, or for a new tab the one that any tab opened last. */
export function recallOpenFile(): OpenFile | undefined {
  try {
    return v.parse(
      OpenFile,
      JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? ''),
    );
  } catch {
    return undefined;
  }
}

export function rememberOpenFile(file: OpenFile): void {
  try {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem(KEY, JSON.stringify(file));
  } catch {
    // The next visit opens the first skill instead.
  }
}
