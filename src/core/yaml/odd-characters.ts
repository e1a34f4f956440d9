import { nodesIn, type YamlScalar } from './nodes';
import type { YamlView } from './view';

/** YAML 1.1 parsers take these for line breaks. Word processors and design tools paste them. */
const OLD_LINE_BREAK = /[\x85\u2028\u2029]/;
/** PyYAML also refuses a tab within unquoted text. */
const ODD_IN_PLAIN = /[\t\x85\u2028\u2029]/;

/** The first character in unquoted text that YAML 1.2 allows and older parsers trip over. */
export function firstOddCharacter(
  view: YamlView,
): { node: YamlScalar; offset: number } | undefined {
  if (view.error || !ODD_IN_PLAIN.test(view.root.source)) return undefined;
  for (const node of nodesIn(view.root)) {
    if (node.kind !== 'scalar' || node.style.endsWith('quoted')) continue;
    const index = node.source.search(node.style === 'plain' ? ODD_IN_PLAIN : OLD_LINE_BREAK);
    if (index !== -1) return { node, offset: node.range.from + index };
  }
  return undefined;
}
