import { groupBy, indexById } from '../shared/collections';
import { memoize } from '../shared/memoize';
import type { Skill } from '../skill/skill';
import { textOf } from '../skill/text';
import { checkCopy } from './check';
import type { ExportOptions, ExportTargetId } from './options';
import type { FileDiff, Translation } from './plan';
import { EXPORT_TARGETS } from './targets/registry';
import { Draft, questionPrefix } from './translate/draft';
import { nameFolder } from './translate/naming';
import { guardSecrets } from './translate/private';
import { followSiblings, siblingLinksOf, type Siblings } from './translate/siblings';
import { mendSyntax, unmarkOpenaiYaml } from './translate/syntax';

const draftsOf = memoize<Skill, Map<string, Draft>>(() => new Map());

const packagedFolderOf = memoize(
  (skill: Skill) => new Draft(skill).through([mendSyntax([]), nameFolder]).copy.folder,
);

/**
 * Gives the function that translates and checks one of `skills`. Its result is kept for as long
 * as the skill is unchanged, so that planning again costs little and files stay compressed.
 */
export function preparerFor(
  skills: readonly Skill[],
  targetId: ExportTargetId,
  { claudeCode, forDirectory, accepted = [] }: ExportOptions,
): (skill: Skill) => Draft {
  const target = EXPORT_TARGETS[targetId];
  const readers = target.readers({ claudeCode, forDirectory });
  const byFolder = groupBy(target.packsSkillsApart ? [] : skills, ({ folder }) => folder);
  const acceptedOffers = accepted.filter((id) => id.startsWith('offer:'));

  return (skill) => {
    const siblings = siblingsOf(skill, byFolder);
    const offers = acceptedOffers.filter((id) => id.startsWith(questionPrefix('offer', skill)));
    const key = JSON.stringify([targetId, claudeCode, forDirectory, offers, [...siblings]]);
    const draft =
      draftsOf(skill).get(key) ??
      new Draft(skill, offers).through([
        guardSecrets,
        unmarkOpenaiYaml,
        mendSyntax(readers),
        nameFolder,
        followSiblings(siblings),
        ...target.steps({ claudeCode, forDirectory }),
        checkCopy(readers, siblings, target.waivedRules),
      ]);
    draftsOf(skill).set(key, draft);
    return draft;
  };
}

function siblingsOf(skill: Skill, byFolder: ReadonlyMap<string, readonly Skill[]>): Siblings {
  const links = byFolder.size > 1 ? siblingLinksOf(skill) : [];
  return new Map(
    links.flatMap(({ folder }) => {
      const [sibling, namesake] = byFolder.get(folder) ?? [];
      return sibling && !namesake ? [[folder, packagedFolderOf(sibling)] as const] : [];
    }),
  );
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
