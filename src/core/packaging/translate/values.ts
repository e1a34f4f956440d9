import type { YamlNode } from '../../yaml/nodes';

/** A value as one text, spelled as it was written: `1.10` stays `1.10`. A map becomes JSON. */
export function plainTextOf({ node, value }: { node: YamlNode; value: unknown }): string {
  if (node.kind === 'scalar') return value === null ? '' : node.text;
  if (typeof value === 'string') return value;
  return textItemsOf(node)?.join(', ') ?? JSON.stringify(value ?? null);
}

/** The items of a list that holds only scalars. */
export function textItemsOf(node: YamlNode): string[] | undefined {
  if (node.kind !== 'list') return undefined;
  const texts = node.items.flatMap((item) => (item.kind === 'scalar' ? item.text : []));
  return texts.length === node.items.length ? texts : undefined;
}

/** Whether a value says anything: it is not missing, blank or an empty collection. */
export function isSet(value: unknown): boolean {
  if (value === undefined || value === null) return false;
  return typeof value === 'object' ? Object.keys(value).length > 0 : value !== '';
}
