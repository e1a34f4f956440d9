/** Something the user can do, from a menu or from the command palette. */
export interface Command {
  readonly label: string;
  readonly run: () => unknown;
  readonly disabled?: boolean;
  /** As in `Mod+Shift+F`, where `Mod` is Command on a Mac and Control elsewhere. */
  readonly shortcut?: string;
}

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function shortcutLabel(shortcut: string): string {
  return IS_MAC
    ? shortcut.replace('Mod+', '⌘').replace('Shift+', '⇧')
    : shortcut.replace('Mod', 'Ctrl');
}

/** The command whose shortcut was pressed, if any. */
export function commandFor(
  event: KeyboardEvent,
  commands: readonly Command[],
): Command | undefined {
  return commands.find(({ shortcut }) => shortcut && matchesShortcut(event, shortcut));
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  // On a Korean or Russian layout the key has no Latin letter, but its place is the same.
  const pressed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '');
  return (
    pressed.toLowerCase() === key.toLowerCase() &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.shiftKey === parts.includes('Shift') &&
    !event.altKey
  );
}
