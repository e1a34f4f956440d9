import { act } from './commands';
import { folderKey, folderOf, type Row } from './rows';

/** Moving a file or folder by dragging its row onto another. */
export class RowDrag {
  /** The key of the folder that a drop would move it into. */
  targetKey = $state<string>();
  #dragged: Row | undefined;

  start(row: Row, event: DragEvent): void {
    this.#dragged = row;
    event.dataTransfer?.setData('application/x-skill-path', row.path);
  }

  over(row: Row, event: DragEvent): void {
    if (!this.#dragged) return;
    event.preventDefault();
    const { skillId, path } = folderOf(row);
    this.targetKey = folderKey(skillId, path);
  }

  drop(row: Row, event: DragEvent): void {
    const dragged = this.#dragged;
    if (!dragged) return;
    event.preventDefault();
    this.end();
    void act(({ movePath }) => movePath(dragged, folderOf(row)));
  }

  end(): void {
    this.#dragged = undefined;
    this.targetKey = undefined;
  }
}
