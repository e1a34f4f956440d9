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
    for (const [key, label] of Object.entries(labels)) {
      const view = openaiYamlOf(draft.copy);
      if (!view || view.error || !label || isSet(valueAt(view.values, ['interface', key])))
        continue;
      draft.setOpenaiValue(['interface', key], label);
      draft.changes.push(`Added \`interface.${key}\`, which OpenAI wants in \`${OPENAI_YAML}\`.`);
    }
  };
}
