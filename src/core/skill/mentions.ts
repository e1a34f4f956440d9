import { memoize } from '../shared/memoize';
import type { Range } from './splice';
import type { FileText } from './text';

/** A word that is shaped like a relative path. The range leaves out a leading variable. */
export interface Mention extends Range {
  /** It follows `${CLAUDE_SKILL_DIR}/`, so it can mean nothing but a file of this skill. */
  readonly isAnchored: boolean;
}

/** A leading `${CLAUDE_SKILL_DIR}/`, which Claude Code replaces with the skill's folder. */
export const ANCHOR = '${CLAUDE_SKILL_DIR}/';

/** What authors write for the skill's folder: `$SKILL_DIR`, `{baseDir}`, `<path-to-skill>`. */
const FOLDER_VARIABLE = /[$<{]\{?[\w-]*(?:skill|basedir)[\w-]*[}>]?"?$/i;
const LONGEST_VARIABLE = 32;
const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_-]/u;
/** A path from its first slash or dot on. */
const PATH_END = /[./][\p{L}\p{M}\p{N}_./-]{1,1000}/gu;
/** A full stop, or the particle that Korean and Japanese attach to a name. */
const AFTER_PATH = /(?<=\.[a-z\d]{1,8})[\u3040-\ud7af]{1,8}\.?$|\.{1,3}$/i;
/** What follows the fixed start of a glob or a template, but not the end of bold text. */
const PATTERN_GOES_ON = /^(?:[<{[$]|\*(?!\*(?!\/)))/;

/** Every word that holds a slash or a dot, other than addresses, absolute paths and patterns. */
export const mentionsIn = memoize(({ text }: FileText): Mention[] => {
  const mentions: Mention[] = [];
  let previousEnd = 0;
  for (const { index, 0: end } of text.matchAll(PATH_END)) {
    let from = index;
    while (from > previousEnd && NAME_CHARACTER.test(text.charAt(from - 1))) from--;
    previousEnd = index + end.length;
    const to = index + end.replace(AFTER_PATH, '').length;
    if (PATTERN_GOES_ON.test(text.slice(to, to + 3))) continue;

    if (text[from] !== '/' && text[from - 1] !== '$') {
      mentions.push({ from, to, isAnchored: false });
    } else if (text[index] === '/') {
      const before = text.slice(Math.max(0, index - LONGEST_VARIABLE), index);
      const isAnchored = `${before.replace(/"$/, '')}/`.endsWith(ANCHOR);
      if (FOLDER_VARIABLE.test(before)) mentions.push({ from: index + 1, to, isAnchored });
    }
  }
  return mentions;
});
