import { encodeText } from '../skill/text';
import type { SkillFile } from '../skill/skill';
import type { Splice } from '../skill/splice';
import type { Fix } from './finding';

/** A fix that the author should look at. */
export function spliceFix(title: string, file: SkillFile, ...splices: Splice[]): Fix {
  return { title, safe: false, edits: [{ kind: 'splice', fileId: file.id, splices }] };
}

/** For what splices cannot reach: the encoding, the byte-order mark and line ends. */
export function rewriteFix(title: string, file: SkillFile, text: string): Fix {
  return {
    title,
    safe: false,
    edits: [{ kind: 'write', fileId: file.id, bytes: encodeText(text) }],
  };
}

/** Marks a fix as one that cannot change meaning. */
export function safely(fix: Fix, safe = true): Fix {
  return { ...fix, safe };
}
