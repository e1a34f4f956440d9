import { fieldOf, type YamlView } from '../../yaml/view';
import { yaml11ValueOf } from '../../yaml/write';

/** A field that should hold text. */
export interface TextField {
  /**
   * `typed`: a bare number, boolean or date, which only some parsers keep as text.
   * `collection`: a list or a map.
   */
  readonly kind: 'absent' | 'empty' | 'text' | 'typed' | 'collection';
  /** As written, for `text` and `typed`. */
  readonly text: string;
}

export function textFieldOf(view: YamlView, key: string): TextField {
  const field = fieldOf(view, key);
  if (!field) return { kind: 'absent', text: '' };
  const { value } = field;
  const node = field.node.kind === 'alias' ? field.node.target : field.node;
  if (value === null || value === '') return { kind: 'empty', text: '' };
  if (node?.kind !== 'scalar') return { kind: 'collection', text: '' };
  const isBare = node.style === 'plain' && !node.tag && !field.error;
  const isTyped = typeof value !== 'string' || (isBare && isTypedInYaml11(node.text));
  return { kind: isTyped ? 'typed' : 'text', text: node.text };
}

/** YAML 1.1 also lists `y` and `n` as booleans, but its parsers leave them alone. */
function isTypedInYaml11(text: string): boolean {
  return text.length > 1 && text.length < 40 && typeof yaml11ValueOf(text) !== 'string';
}

/** The length in code points, if it is over the limit. */
export function lengthOver(text: string, limit: number): number | undefined {
  const length = text.length > limit ? [...text].length : 0;
  return length > limit ? length : undefined;
}
