import type { YamlPath } from '../yaml/nodes';

/** What is being typed at the cursor: a key of the map at `path`, or the value at `path`. */
export interface Slot {
  readonly kind: 'key' | 'value';
  /** List positions are always 0, since every item takes the same keys. */
  readonly path: YamlPath;
  /** The part of the key or value that is before the cursor. */
  readonly typed: string;
}

/** A line's indentation, the dash of a list item, and a key with its colon. */
const LINE_START = /^( *)(- +|-$)?(?:([\w.-]+):(?: +|$))?/;

/**
 * Reads the YAML before the cursor by its indentation alone, as half-typed YAML seldom parses.
 * Gives nothing inside a comment or a value that runs over several lines.
 */
export function slotAfter(yaml: string): Slot | undefined {
  const lines = yaml.split('\n');
  const current = partsOf(lines.pop() ?? '');
  if (/(?:^|\s)#/.test(current.rest)) return undefined;

  const path: (string | number)[] = current.hasDash ? [0] : [];
  let { indent, hasDash } = current;
  for (const line of lines.reverse()) {
    const above = partsOf(line);
    if (!above.key && !above.hasDash && /^(?:#|$)/.test(above.rest)) continue;
    // A list may stand in the same column as its key.
    const holdsList = hasDash && !above.hasDash && above.indent === indent;
    if (above.indent >= indent && !holdsList) continue;
    if (above.keyColumn < indent || holdsList) {
      if (!above.key || /^[^#]/.test(above.rest)) return undefined;
      path.unshift(above.key);
    }
    if (above.hasDash) path.unshift(0);
    ({ indent, hasDash } = above);
  }

  const { key, rest: typed } = current;
  return key ? { kind: 'value', path: [...path, key], typed } : { kind: 'key', path, typed };
}

function partsOf(line: string) {
  const [start = '', spaces = '', dash = '', key] = LINE_START.exec(line) ?? [];
  const [indent, keyColumn] = [spaces.length, spaces.length + dash.length];
  return { indent, keyColumn, hasDash: dash !== '', key, rest: line.slice(start.length) };
}
