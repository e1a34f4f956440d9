const KEY = 'skill-playground-folder';

/** The name of the folder on disk that skills are saved back to. Menus need no more than that. */
class OpenFolder {
  name = $state<string>();

  constructor() {
    try {
      this.name = localStorage.getItem(KEY) ?? undefined;
    } catch {
      // Where storage is blocked, a folder stays open until the page closes.
    }
  }

  remember(name: string): void {
    this.name = name;
    try {
      localStorage.setItem(KEY, name);
    } catch {
      // As above.
    }
  }
}

export const openFolder = new OpenFolder();
