import type { Range } from '../skill/splice';

/** Text in a body that Claude Code replaces with the skill's arguments. It starts at its `$`. */
export interface Placeholder extends Range {
  /** `$ARGUMENTS`, `$ARGUMENTS[1]`, `$1`, or `$name` for a name in the `arguments` field. */
  readonly kind: 'all' | 'indexed' | 'positional' | 'named';
  /** Which argument it takes, from 0. Absent for `all`. */
  readonly index?: number;
  /** Whether one backslash stands before it, so that only the backslash goes. */
  readonly escaped: boolean;
}

// A number that goes on, as in `$1a`, `$01`, `$1.50` or `$1,000`, is not a placeholder.
const POSITIONAL = /\$(0|[1-9]\d*)(?!\w|[.,]\d)/y;
const ARGUMENTS = /\$ARGUMENTS(?:\[(\d+)\])?/y;
const AWK_PROGRAM = /\b[gm]?awk(?: +-[^\s'"]{1,40}){0,8} +'\{[^'\n]*'/g;

/** Every placeholder in a body, in order. Code spans and fences are not spared. */
export function findPlaceholders(body: string, names: readonly string[] = []): Placeholder[] {
  const placeholders: Placeholder[] = [];
  const isInAwkProgram = awkPrograms(body);
  for (let from = body.indexOf('$'); from !== -1; from = body.indexOf('$', from + 1)) {
    const found = placeholderAt(body, from, names);
    if (!found) continue;
    const escaped = body[from - 1] === '\\' && body[from - 2] !== '\\';
    if (found.kind === 'positional' && !escaped && isInAwkProgram(from)) continue;
    placeholders.push({ ...found, from, escaped });
  }
  return placeholders;
}

function placeholderAt(
  body: string,
  from: number,
  names: readonly string[],
): Pick<Placeholder, 'kind' | 'index' | 'to'> | undefined {
  for (const [index, name] of names.entries()) {
    const to = from + 1 + name.length;
    if (body.startsWith(name, from + 1) && !/[\w[]/.test(body.charAt(to))) {
      return { kind: 'named', index, to };
    }
  }
  ARGUMENTS.lastIndex = POSITIONAL.lastIndex = from;
  const whole = ARGUMENTS.exec(body);
  if (whole) {
    const to = ARGUMENTS.lastIndex;
    return whole[1] ? { kind: 'indexed', index: Number(whole[1]), to } : { kind: 'all', to };
  }
  const digits = POSITIONAL.exec(body)?.[1];
  return digits
    ? { kind: 'positional', index: Number(digits), to: POSITIONAL.lastIndex }
    : undefined;
}

/** Tells whether offsets, asked for in rising order, lie in a one-line `awk '{...}'` program. */
function awkPrograms(body: string): (offset: number) => boolean {
  let programs: Range[] | undefined;
  let next = 0;
  return (offset) => {
    programs ??= [...body.matchAll(AWK_PROGRAM)].map(({ 0: text, index }) => ({
      from: index + text.indexOf("'"),
      to: index + text.length,
    }));
    while ((programs[next]?.to ?? Infinity) <= offset) next++;
    return (programs[next]?.from ?? Infinity) <= offset;
  };
}
