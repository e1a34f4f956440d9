/** Claude Code reads YAML with Bun's parser, which keeps close to YAML 1.2. */
import type { YamlScalar } from '../../yaml/nodes';
import { coreValueOf } from '../../yaml/write';
import { readYaml, Refusal, type Dialect } from '../shared/dialect';
import { unindentedLines } from '../shared/leniencies';
import { isPlain } from '../shared/typing';

/** Control characters are allowed, so js-yaml gets private-use ones in their place. */
const STAND_IN_BASE = 0x100000;
const CONTROL = /[^\P{Cc}\0\t\n]|[\uFFFE\uFFFF]/gu;
const STAND_IN = /[\u{100001}-\u{10009F}\u{10FFFE}\u{10FFFF}]/gu;

function shifted(text: string, characters: RegExp, by: number): string {
  return text.replace(characters, (found) =>
    String.fromCodePoint((found.codePointAt(0) ?? 0) + by),
  );
}

function scalar(node: YamlScalar): unknown {
  const text = shifted(node.text, STAND_IN, -STAND_IN_BASE);
  if (!text.isWellFormed()) return undefined;
  const isTyped = node.tag === undefined || /^!!(?:int|float|bool|null)$/.test(node.tag);
  if (!isPlain(node) || !isTyped) return text;
  const [, sign = '', digits] = /^([-+])(0x[\da-fA-F]+|0o[0-7]+)$/.exec(text) ?? [];
  return digits ? Number(`${sign}1`) * Number(digits) : coreValueOf(text);
}

export const DIALECT: Dialect = {
  prepare: (text) => shifted(text, CONTROL, STAND_IN_BASE),
  leniencies: [unindentedLines(/^\s*[\]}]/)],
  typing: { scalar, isMergeKey: ({ text }) => text === '<<' },
};

const FIELD_LINE = /^([a-zA-Z_-]+):\s+(\S.*)$/;
const QUOTED = /^(?:".*"|'.*'|["'])$|^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*|\s*)$/;

function needsQuotes(value: string): boolean {
  if (QUOTED.test(value) || !/: |[{}[\]*&#!|>%@`]/.test(value)) return false;
  if (!value.startsWith('[')) return true;
  const outcome = readYaml(value, DIALECT);
  return outcome instanceof Refusal || !Array.isArray(outcome.value);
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
  const isRisky = (line: string) => {
    const [, key, value = ''] = FIELD_LINE.exec(line) ?? [];
    const mayBeMeant = /^[[>|&!"#]|\s#|^\{.*\}$/.test(value);
    return key !== 'argument-hint' && mayBeMeant && needsQuotes(value);
  };
  return lines.some(isRisky) ? undefined : withQuotedValues(lines.join('\n'));
}

export const REPAIRS = [withQuotedValues, withLineFeedsAndQuotes];
