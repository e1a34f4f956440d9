import { recall, remember } from '../storage/web-storage';

const KEY = 'skill-playground-folder';

/** The name of the folder on disk that skills are saved back to. Menus need no more than that. */
class OpenFolder {
  #name = $state(recall(KEY));

  get name(): string | undefined {
    return this.#name;
  }

  setName(name: string): void {
    this.#name = name;
    remember(KEY, name);
  }
}

export const openFolder = new OpenFolder();
