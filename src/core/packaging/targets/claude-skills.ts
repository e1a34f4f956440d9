import { asCode } from '../../shared/prose';
import { mainFileOf } from '../../skill/skill';
import { textOf } from '../../skill/text';
import { spotIn } from '../spots';
import type { Step } from '../translate/draft';
import { confirmManualOnly, setFrontmatterSwitch } from '../translate/manual-only';
import { entriesOf, fileStemOf, packageOf, type ExportTarget } from './target';

export const CLAUDE_SKILLS = '.claude/skills/';

export const claudeSkills: ExportTarget = {
  readers: () => ['claude-code'],

  steps: () => [setFrontmatterSwitch, notePluginVariable, confirmManualOnly(['claude-code'])],

  layOut(pairs) {
    const fileName = `${fileStemOf(pairs)}-claude.zip`;
    return {
      packages: [packageOf(fileName, pairs, entriesOf(pairs, CLAUDE_SKILLS))],
      install: [
        {
          text: "For one project, unzip it at the repository's root.",
          command: `unzip ${fileName}`,
        },
        {
          text: 'For all your projects, unzip it in your home folder.',
          command: `unzip ${fileName} -d ~`,
        },
      ],
    };
  },
};

const notePluginVariable: Step = ({ source, notes }) => {
  const main = mainFileOf(source);
  const match = main && /\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/.exec(textOf(main)?.text ?? '');
  if (!match) return;
  notes.push({
    message: `Claude Code fills in ${asCode(match[0])} only in a plugin. For the skill's own files, write \`\${CLAUDE_SKILL_DIR}\`.`,
    spot: spotIn(source, main.path, { from: match.index, to: match.index + match[0].length }),
  });
};
