import { nodesIn, type ScalarStyle, type YamlNode } from '../../yaml/nodes';

/** A tab that YAML 1.2 takes for mere white space, but that some parsers do not. */
export interface StrayTab {
  /** What stands before it on its line: spaces, and any dashes of lists. */
  readonly lead: string;
  /** The scalar from which only white space parts it, and which a parser may still be reading. */
  readonly follows: ScalarStyle | undefined;
}

/** The tabs that start a line or follow a list's dash, outside any scalar, `[...]` or `{...}`. */
export function strayTabsIn(text: string, root: YamlNode): StrayTab[] {
  if (!text.includes('\t')) return [];
  const values = [...nodesIn(root)].filter(
    (node) => node.kind === 'alias' || node.style !== 'block',
  );
  let next = 0;
  return [...text.matchAll(/^ *(?:[-?:] +)*[-?:]?(?=\t)/gm)].flatMap(({ 0: lead, index }) => {
    const tab = index + lead.length;
    while ((values[next]?.range.to ?? Infinity) <= tab) next++;
    if ((values[next]?.range.from ?? Infinity) <= tab) return [];
    const before = values[next - 1];
    const isAdjacent =
      before?.kind === 'scalar' &&
      before.source !== '' &&
      before.range.to + whiteSpaceAt(text, before.range.to).length > tab;
    return { lead, follows: isAdjacent ? before.style : undefined };
  });
}

export function whiteSpaceAt(text: string, offset: number): string {
  const run = /\s*/y;
  run.lastIndex = offset;
  return run.exec(text)?.[0] ?? '';
}
