import type { Skill } from '../../core/skill/skill';

export function skillCount(library: ReadonlyMap<string, Skill>): number {
  return library.size;
}
