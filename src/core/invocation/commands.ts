import type { Range } from '../skill/splice';

/** A shell command that Claude Code runs when the skill is invoked. The range includes its marks. */
export interface ShellCommand extends Range {
  readonly command: string;
}

const FENCE = '```';
const INLINE_COMMAND = /(?<!\S)!`([^`]+)`/g;

/**
 * Every `` !`command` `` and every fence opened with three backticks and `!`, in order. Markdown
 * plays no part: the inline form also runs inside an ordinary code fence.
 */
export function findShellCommands(body: string): ShellCommand[] {
  const inline = body.includes('!`') ? [...body.matchAll(INLINE_COMMAND)] : [];
  return inline
    .map(({ 0: text, 1: command = '', index }) => ({
      from: index,
      to: index + text.length,
      command: command.trim(),
    }))
    .concat(fencedCommands(body))
    .filter(({ command }) => command !== '')
    .sort((a, b) => a.from - b.from);
}

function fencedCommands(body: string): ShellCommand[] {
  const opening = `${FENCE}!`;
  const commands: ShellCommand[] = [];
  let from = body.indexOf(opening);
  while (from !== -1) {
    const end = body.indexOf(FENCE, from + opening.length);
    if (end === -1) break;
    const to = end + FENCE.length;
    commands.push({ from, to, command: body.slice(from + opening.length, end).trim() });
    from = body.indexOf(opening, to);
  }
  return commands;
}
