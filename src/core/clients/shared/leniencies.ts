import { applySplices } from '../../skill/splice';
import type { YamlError } from '../../yaml/parse';
import type { Leniency } from './dialect';

/** Deeper than any parent, where indentation means nothing. */
export const AMPLE_INDENT = ' '.repeat(40);

/** The line on which parsing failed. */
export function lineOf(text: string, { offset }: YamlError) {
  const from = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', from);
  const to = end === -1 ? text.length : end;
  return { from, to, text: text.slice(from, to) };
}

export function inserted(text: string, at: number, insert: string): string {
  return applySplices(text, [{ from: at, to: at, insert }]);
}

/** Lines that match may go on with a quoted text, `[...]` or `{...}` at any indentation. */
export function unindentedLines(allowed: RegExp): Leniency {
  return (text, error) => {
    if (error.reason !== 'deficient indentation') return undefined;
    const line = lineOf(text, error);
    const isAllowed = allowed.test(line.text) && !/^(?:---|\.\.\.)(?!\S)/.test(line.text);
    return isAllowed ? inserted(text, line.from, AMPLE_INDENT) : undefined;
  };
}

/** A comment may follow these signs without a space. */
export function commentsTouching(signs: string): Leniency {
  return (text, { offset }) =>
    text[offset] === '#' && signs.includes(text[offset - 1] ?? ' ')
      ? inserted(text, offset, ' ')
      : undefined;
}
