import { CORE_SCHEMA, YAML11_SCHEMA } from 'js-yaml';

export type YamlValue =
  string | number | boolean | readonly YamlValue[] | { readonly [key: string]: YamlValue };

/** What YAML cannot hold unescaped, and the `---` at which several clients end the frontmatter. */
const NEEDS_ESCAPE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]|(?<=--)-/gu;
const NOT_PLAIN = /^$|^[\s\-?:,[\]{}#&*!|>'"%@`]|[\s:]$|:\s|\s#|^=$/;
const NOT_PLAIN_IN_FLOW = /[,[\]{}:?]/;

/** What a YAML 1.1 parser makes of unquoted text: `yes` is true, `1:30` is 90, a date is a Date. */
export function yaml11ValueOf(plainText: string): unknown {
  return YAML11_SCHEMA.resolveImplicitScalarTag(plainText).value;
}

/** What a YAML 1.2 parser makes of unquoted text. */
export function coreValueOf(plainText: string): unknown {
  return CORE_SCHEMA.resolveImplicitScalarTag(plainText).value;
}

/** Text in quotes on one line. Escapes come last, as line-based parsers do not undo them. */
export function quoted(text: string): string {
  if (/["\\]/.test(text) && !text.includes("'") && text.search(NEEDS_ESCAPE) === -1) {
    return `'${text}'`;
  }
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(NEEDS_ESCAPE, escape);
}

/** A value on one line, quoted only where YAML 1.1 or 1.2 would otherwise read something else. */
export function inlineYaml(value: YamlValue, inFlow = false): string {
  if (typeof value === 'string') return isPlainSafe(value, inFlow) ? value : quoted(value);
  if (typeof value !== 'object') return String(value);
  if (isList(value)) return `[${value.map((item) => inlineYaml(item, true)).join(', ')}]`;
  return `{${Object.entries(value).map(flowEntry).join(', ')}}`;
}

export function flowEntry([key, value]: readonly [string, YamlValue]): string {
  return `${inlineYaml(key, true)}: ${inlineYaml(value, true)}`;
}

/** A value in block style, line by line. Scalars and empty collections take one line. */
export function blockLines(value: YamlValue): string[] {
  if (!isBlock(value)) return [inlineYaml(value)];
  if (isList(value)) {
    return value.flatMap((item) =>
      blockLines(item).map((line, index) => (index === 0 ? '- ' : '  ') + line),
    );
  }
  return Object.entries(value).flatMap(([key, item]) =>
    isBlock(item)
      ? [`${inlineYaml(key)}:`, ...blockLines(item).map((line) => `  ${line}`)]
      : `${inlineYaml(key)}: ${inlineYaml(item)}`,
  );
}

/** Whether a value is written on lines of its own. */
export function isBlock(value: YamlValue): value is Exclude<YamlValue, string | number | boolean> {
  return typeof value === 'object' && Object.keys(value).length > 0;
}

function isList(value: YamlValue): value is readonly YamlValue[] {
  return Array.isArray(value);
}

function isPlainSafe(text: string, inFlow: boolean): boolean {
  if (NOT_PLAIN.test(text) || text.search(NEEDS_ESCAPE) !== -1) return false;
  if (text === '<<' || text.startsWith('...')) return false;
  if (inFlow && NOT_PLAIN_IN_FLOW.test(text)) return false;
  return coreValueOf(text) === text && yaml11ValueOf(text) === text;
}
