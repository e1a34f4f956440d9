import { countOf } from '../../shared/format';
import { fileAt } from '../../skill/skill';
import type { Rule } from '../rule';
import { excerpt } from '../wording';

/** A path through a `skills` folder at home, in one client's own folder or from a disk's root. */
const THROUGH_SKILLS =
  /(?<=^|[\s`"'=])(~\/|\$HOME\/|\/(?:Users|home)\/|\.\/(?=\.)|(?=\.\w+\/skills\/))(?:[\w.-]{1,64}\/){0,12}?skills\/([\w.-]{1,64})\/([\w./-]{0,255}\w)/g;

export const installedPath: Rule = {
  id: 'installed-path',
  severity: 'warning',
  finds:
    "One of the skill's own files, named by a path in one person's home or (as advice) in one client's folder.",
  *check({ skill, view: { text, bodyStart } }) {
    if (!text.includes(`skills/${skill.folder}/`, bodyStart)) return;
    const [first, ...others] = [...text.matchAll(THROUGH_SKILLS)].filter(
      ({ index, 2: folder, 3: path = '' }) =>
        index >= bodyStart && folder === skill.folder && fileAt(skill, path),
    );
    if (!first) return;
    const { index, 0: written, 1: start = '', 3: path = '' } = first;
    const also =
      others.length > 0 ? ` The same goes for ${countOf(others.length, 'other path')}.` : '';
    yield {
      cause: `${excerpt(written)} is found only where the skill is installed in that very place.${also}`,
      advice: `Write ${excerpt(path)}, from the skill's folder.`,
      severity: start.startsWith('/') ? 'warning' : 'info',
      range: { from: index, to: index + written.length },
    };
  },
};
