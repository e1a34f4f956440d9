import { listOf } from '../../shared/format';
import { openaiYamlOf } from '../../skill/frontmatter';
import { fileAt, OPENAI_YAML } from '../../skill/skill';
import { valueAt } from '../../yaml/nodes';
import { firstSentenceOf, titleOf } from '../plugin/wording';
import type { Step } from './draft';
import { isSet } from './values';

/**
 * OpenAI's plugin checks want two labels in every agents/openai.yaml. The author's own file is
 * completed only for the directory, since Codex itself needs neither.
 */
export function completeInterface({ forDirectory = false }): Step {
  return (draft) => {
    if (fileAt(draft.source, OPENAI_YAML) && !forDirectory) return;
    const description = draft.frontmatter?.values.description;
    const labels = {
      display_name: titleOf(draft.copy.folder),
      short_description: typeof description === 'string' ? firstSentenceOf(description) : '',
    };
    const view = openaiYamlOf(draft.copy);
    if (!view || view.error) return;
    const missing = Object.entries(labels).filter(
      ([key, label]) => label && !isSet(valueAt(view.values, ['interface', key])),
    );
    if (missing.length === 0) return;
    for (const [key, label] of missing) draft.setOpenaiValue(['interface', key], label);
    const keys = listOf(missing.map(([key]) => `\`${key}\``));
    draft.changes.push(`Added ${keys}, which OpenAI wants in \`${OPENAI_YAML}\`.`);
  };
}
