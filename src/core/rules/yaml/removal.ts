import type { Splice } from '../../skill/splice';
import { removeMember } from '../../yaml/edit';
import type { YamlEntry, YamlMap } from '../../yaml/nodes';
import { lineAround } from '../spans';

/** Removes an entry, but not the comment at the end of its line. */
export function entryRemoval(text: string, map: YamlMap, entry: YamlEntry): Splice {
  const removal = removeMember(text, map, entry);
  const rest = text.slice(entry.range.to, removal.to).trimStart();
  if (!rest.startsWith('#')) return removal;
  const indent = entry.range.from - lineAround(text, entry.range.from).from;
  return { ...removal, insert: ' '.repeat(indent) + rest };
}
