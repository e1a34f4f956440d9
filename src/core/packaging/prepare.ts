import { indexById } from '../shared/collections';
import { memoize } from '../shared/memoize';
import type { Skill } from '../skill/skill';
import { textOf } from '../skill/text';
import { checkCopy } from './check';
import type { ExportOptions, ExportTargetId } from './options';
import type { FileDiff, Translation } from './plan';
import { EXPORT_TARGETS } from './targets/registry';
import { Draft, questionPrefix } from './translate/draft';
import { nameFolder } from './translate/naming';
import { keepSecrets } from './translate/private';
import { mendSyntax } from './translate/syntax';

const draftsOf = memoize<Skill, Map<string, Draft>>(() => new Map());

/**
 * Translates and checks one skill. The result is kept for as long as the skill is unchanged, so
 * that planning again costs little and its files keep their compressed form.
 */
export function prepareSkill(
  skill: Skill,
  targetId: ExportTargetId,
  options: ExportOptions,
): Draft {
  const { claudeCode, forDirectory, accepted = [] } = options;
  const prefix = questionPrefix('offer', skill);
  const offers = accepted.filter((id) => id.startsWith(prefix));
  const key = JSON.stringify([targetId, claudeCode, forDirectory, offers]);
  const known = draftsOf(skill).get(key);
  if (known) return known;

  const target = EXPORT_TARGETS[targetId];
  const draft = new Draft(skill, offers);
  const steps = [
    keepSecrets,
    mendSyntax,
    nameFolder,
    ...target.steps({ claudeCode, forDirectory }),
    checkCopy(target.readers({ claudeCode, forDirectory })),
  ];
  for (const step of steps) step(draft);
  draftsOf(skill).set(key, draft);
  return draft;
}

export function translationOf({ source, copy, changes, leftOut }: Draft): Translation {
  const originals = copy === source ? undefined : indexById(source.files);
  const diffs = copy.files.flatMap((file): FileDiff[] => {
    const original = originals ? originals.get(file.id) : file;
    if (original?.bytes === file.bytes) return [];
    const before = (original && textOf(original)?.text) ?? '';
    const after = textOf(file)?.text ?? '';
    return before === after ? [] : [{ path: file.path, before, after }];
  });
  return { skillId: source.id, name: copy.folder, changes, diffs, leftOut };
}
