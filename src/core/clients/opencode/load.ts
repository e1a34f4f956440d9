import { UNSETTLED, type Dialect, type Leniency } from '../shared/dialect';
import { lineOf, replaced } from '../shared/leniencies';
import { loaderOf } from '../shared/loader';
import { oldJsYaml } from '../shared/old-js-yaml';
import type { Source } from '../shared/source';
import { splitAtFences, type Parts } from '../shared/text';
import { OPENCODE_FACTS } from './facts';

/** What follows the dashes names the frontmatter's language. */
const OPEN = /^\uFEFF?---(?!-)(?=([^\n]*)\n)\1/;
/** Frontmatter that is never closed runs to the end of the file. */
const CLOSE = /\n---\r?\n?|$/;

/** A tab adds nothing to the indentation, so what follows one belongs to the top level. */
const tabsAsNothing: Leniency = (text, error) => {
  const line = lineOf(text, error);
  const lead = /^ *\t[ \t]*(?=\S)/.exec(line.text)?.[0];
  if (lead === undefined) return undefined;
  if (lead.startsWith(' ')) return UNSETTLED;
  // It does count towards the column of a list, which therefore ends after its first item.
  const isList = /^\s*-(?: .*)?\n\s*-\s/.test(text.slice(line.from));
  return isList ? undefined : replaced(text, line.from, lead.length, '');
};

/** A value may start with the `?` of an explicit key. */
const keysAsValues: Leniency = (text, error) =>
  /:\s+\?(?!\S)/.test(lineOf(text, error).text) ? UNSETTLED : undefined;

const VERSION_3 = oldJsYaml({
  number:
    /^(?:[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)+|(?:0|[1-9][\d_]*)(?:\.[\d_]*)?(?:[eE][-+]?\d+)?|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)|\.[\d_]+(?:[eE][-+]?\d+)?)$/,
  leniencies: [tabsAsNothing, keysAsValues],
});

const DIALECT: Dialect = {
  ...VERSION_3,
  // It keeps the spaces that end a quoted text's last line, if the quote closes on the next.
  prepare: (text) => (/^\uFEFF|[^\s][ \t]+\n\s*["'][ \t]*\n/.test(text) ? UNSETTLED : text),
};

export const OPENCODE_LOADER = loaderOf({
  facts: OPENCODE_FACTS,
  searches: () => true,
  findsNested: true,
  read(source) {
    const parts = splitAtFences(source.raw, OPEN, CLOSE);
    source.accept(parts && parse(source, parts));

    const [name = '', description = ''] = ['name', 'description'].map((field) => {
      const value = source.field(field);
      if (value === '') source.report('changed', { kind: 'missing-field', field, substitute: '' });
      if (typeof value === 'string') return value.toWellFormed();
      if (value == null) source.report('rejected', { kind: 'missing-field', field });
      else source.report('rejected', { kind: 'wrong-type', field, wanted: 'text' });
      return '';
    });
    if (name === '__proto__') source.report('rejected', { kind: 'reserved-name', name });
    const body = parts?.body ?? '';
    return {
      name,
      description,
      body,
      modelMayInvoke: true,
      userMayInvoke: true,
      yaml: parts?.yaml,
    };
  },
});

function parse(source: Source, { yaml }: Parts) {
  const { raw } = source;
  const language = OPEN.exec(raw)?.[1]?.replace(/[ \t\r]/g, '') ?? '';
  if (/^(?:json|js|javascript)$/i.test(language)) return UNSETTLED;
  if (!/^(?:yaml|yml|)$/i.test(language)) return undefined;

  const isClosed = raw.includes('\n---');
  const isRepairable = isClosed && /^---\r?\n/.test(raw);
  const outcome = source.parse(yaml, DIALECT, isRepairable ? [withBlockScalars] : []);
  if (isClosed) return outcome;
  if ('effect' in outcome) return undefined;
  source.report('changed', { kind: 'no-frontmatter' });
  return outcome;
}

/** Turns each unquoted top-level value that holds a colon into a literal block. */
function withBlockScalars(yaml: string): string {
  const lines = yaml.replace(/\r$/, '').split(/\r?\n/);
  return lines
    .map((line) => {
      const [, key, rest = ''] = /^([a-zA-Z_]\w*)\s*:(.*)$/.exec(line) ?? [];
      const value = rest.trim();
      return key && value.includes(':') && !/^["']/.test(value) ? `${key}: |-\n  ${value}` : line;
    })
    .join('\n');
}
