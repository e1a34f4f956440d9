import * as v from 'valibot';
import { recall, remember } from './web-storage';

const KEY = 'skill-playground:open';

const OpenFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ skillId: v.string(), path: v.optional(v.string()) }),
);
type OpenFile = v.InferOutput<typeof OpenFile>;

/** The file that this tab had open, or for a new tab the one that any tab opened last. */
export function recallOpenFile(): OpenFile | undefined {
  const stored = v.safeParse(OpenFile, recall(KEY, 'sessionStorage') ?? recall(KEY));
  return stored.success ? stored.output : undefined;
}

export function rememberOpenFile(file: OpenFile): void {
  remember(KEY, JSON.stringify(file), 'sessionStorage');
  remember(KEY, JSON.stringify(file));
}
