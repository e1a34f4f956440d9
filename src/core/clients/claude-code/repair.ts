import { isRecord } from '../../yaml/nodes';
import { readYaml, Refusal } from '../shared/dialect';
import { DIALECT } from './yaml';

const FIELD_LINE = /^([a-zA-Z_-]+):\s+(\S.*)$/;
const QUOTED = /^(?:".*"|'.*'|["'])$|^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*|\s*)$/;

function valueAlone(text: string): unknown {
  const outcome = readYaml(text, DIALECT);
  return outcome instanceof Refusal ? undefined : outcome.value;
}

function needsQuotes(value: string): boolean {
  if (QUOTED.test(value) || !/: |[{}[\]*&#!|>%@`]/.test(value)) return false;
  return !value.startsWith('[') || !Array.isArray(valueAlone(value));
}

/** The second try: tabs become spaces, and top-level values with signs of YAML get quotes. */
function withQuotedValues(yaml: string): string {
  const lines = yaml.split('\n').map((written) => {
    const line = written.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
    const [, key, value = ''] = FIELD_LINE.exec(line) ?? [];
    return key && needsQuotes(value) ? `${key}: "${value.replace(/[\\"]/g, '\\$&')}"` : line;
  });
  return lines.join('\n');
}

/** The third try, for CRLF. It is given up where quotes could change what the author meant. */
function withLineFeedsAndQuotes(yaml: string): string | undefined {
  if (!yaml.includes('\r\n')) return undefined;
  const lines = yaml.split('\r\n');
  const values = lines.map((line) => FIELD_LINE.exec(line)?.[2] ?? '');
  const isRisky = values.some((value) => needsQuotes(value) && mayBeMeantAsYaml(value.trim()));
  return isRisky ? undefined : withQuotedValues(lines.join('\n'));
}

function mayBeMeantAsYaml(value: string): boolean {
  if (/^["'>|&!#]|\s#|^\*[\w-]+$/.test(value)) return true;
  if (value.startsWith('[')) return !value.endsWith(']');
  return value.startsWith('{') && (!value.includes('}') || isRecord(valueAlone(value)));
}

export const REPAIRS = [withQuotedValues, withLineFeedsAndQuotes];
