const DOUBLE_QUOTED = String.raw`"((?:\\[^]|[^"\\])*)"`;
const SINGLE_QUOTED = `'([^']*)'`;
const ESCAPED = String.raw`\\([\s"'\\])`;
const QUOTING = new RegExp([DOUBLE_QUOTED, SINGLE_QUOTED, ESCAPED].join('|'), 'g');
const WORD = new RegExp(String.raw`(?:${QUOTING.source}|\S)+`, 'g');
const CLOSED_QUOTE = new RegExp(`^(?:${DOUBLE_QUOTED}|${SINGLE_QUOTED})`);

/** Splits what was typed after a skill's name as Claude Code does, which is not as a shell does. */
export function splitArguments(typed: string): string[] {
  const words: string[] = [];
  for (const { 0: word, index } of typed.matchAll(WORD)) {
    // A quote that opens a word and is never closed takes the rest as it is.
    if (/^["']/.test(word) && !CLOSED_QUOTE.test(word)) return [...words, typed.slice(index)];
    words.push(word.replace(QUOTING, '$1$2$3'));
  }
  return words;
}

/** An argument as Claude Code inserts it: changed so that it cannot form a shell command. */
export function defuse(argument: string): string {
  return argument
    .replaceAll('`!', '` !')
    .replaceAll('!`', '! `')
    .replace(/(?<!\S)!/g, '\\!');
}
