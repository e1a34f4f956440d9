import { mendYaml } from '../../rules/safe-fixes';
import { asCode } from '../../shared/prose';
import { SKILL_FILE, mainFileOf } from '../../skill/skill';
import { encodeText, textOf } from '../../skill/text';
import type { Step } from './draft';

/** Applies the editor's own fixes that make the YAML read alike in every client. */
export const mendSyntax: Step = (draft) => {
  const { skill, fixed } = mendYaml(draft.copy);
  draft.copy = skill;
  for (const { file, line, range, fixes } of fixed) {
    const place = asCode(range ? `${file}:${line}` : file);
    draft.changes.push(...fixes.map(({ title }) => `${place}: ${title}.`));
  }
};

export const useLineFeeds: Step = (draft) => {
  const main = mainFileOf(draft.copy);
  const source = main && textOf(main);
  if (!source?.raw.includes('\r')) return;
  draft.edit([{ kind: 'write', fileId: main.id, bytes: encodeText(source.text) }]);
  draft.changes.push(`Changed the line endings of \`${SKILL_FILE}\` to LF.`);
};
