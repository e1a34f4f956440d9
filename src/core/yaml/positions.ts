import type { YamlScalar } from './nodes';

const ESCAPE_LENGTHS: Readonly<Record<string, number>> = { x: 4, u: 6, U: 10 };
const isSpace = (character: string) => /[ \t\r\n]/.test(character);

/**
 * Where the UTF-16 unit at `index` of a scalar's `text` is written. The text's length gives the end
 * of the content. Folding changes only white space, so the two are aligned on everything else.
 */
export function sourceOffsetOf(scalar: YamlScalar, index: number): number {
  const { source, text, style } = scalar;
  const isQuoted = style.endsWith('quoted');
  const end = source.length - (isQuoted ? 1 : 0);
  let position = isQuoted ? 1 : 0;
  if (style === 'literal' || style === 'folded') position = source.indexOf('\n') + 1 || end;

  let read = 0;
  while (position < end && read < text.length) {
    const [written, meant] = [source.charAt(position), text.charAt(read)];
    const isEscape = style === 'double-quoted' && written === '\\';
    const escaped = source.charAt(position + 1);
    if (isEscape && escaped === '\n') {
      position = afterIndent(source, position + 2);
    } else if (isSpace(written) && !isSpace(meant)) {
      position++;
    } else if (read >= index) {
      break;
    } else if (isEscape) {
      position += ESCAPE_LENGTHS[escaped] ?? 2;
      read += escaped === 'U' && (text.codePointAt(read) ?? 0) > 0xffff ? 2 : 1;
    } else {
      position += style === 'single-quoted' && written === "'" ? 2 : 1;
      if (isQuoted && written === '\n') position = afterIndent(source, position);
      read++;
    }
  }
  return scalar.range.from + Math.min(position, end);
}

function afterIndent(source: string, lineStart: number): number {
  let position = lineStart;
  while (source[position] === ' ' || source[position] === '\t') position++;
  return position;
}
