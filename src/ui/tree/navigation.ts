import type { Row } from './rows';

const PAGE_ROWS = 15;
const TYPING_PAUSE_MS = 700;

/** The index of the row that a key leads to, as the ARIA tree pattern has it. */
export function rowAfterKey(rows: readonly Row[], index: number, key: string): number | undefined {
  const level = rows[index]?.level ?? 1;
  const last = rows.length - 1;
  switch (key) {
    case 'ArrowDown':
      return Math.min(index + 1, last);
    case 'ArrowUp':
      return Math.max(index - 1, 0);
    case 'PageDown':
      return Math.min(index + PAGE_ROWS, last);
    case 'PageUp':
      return Math.max(index - PAGE_ROWS, 0);
    case 'Home':
      return 0;
    case 'End':
      return last;
    case 'ArrowRight':
      return rows[index + 1]?.level === level + 1 ? index + 1 : index;
    case 'ArrowLeft':
      return level > 1 ? rows.findLastIndex((row, at) => at < index && row.level < level) : index;
    default:
      return undefined;
  }
}

/** Finds the next row whose name starts with what has just been typed. */
export function createTypeahead() {
  let typed = '';
  let typedAt = 0;
  return (rows: readonly Row[], index: number, event: KeyboardEvent): number | undefined => {
    if (event.key.length !== 1 || event.ctrlKey || event.metaKey || event.altKey) return undefined;
    typed = (event.timeStamp - typedAt < TYPING_PAUSE_MS ? typed : '') + event.key.toLowerCase();
    typedAt = event.timeStamp;
    const start = typed.length > 1 ? index : index + 1;
    const matches = ({ name }: Row) => name.toLowerCase().startsWith(typed);
    const below = rows.findIndex((row, at) => at >= start && matches(row));
    return [below, rows.findIndex(matches)].find((found) => found !== -1);
  };
}
