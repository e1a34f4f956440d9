import { confirmManualOnly, setFrontmatterSwitch } from '../translate/manual-only';
import { notePluginVariable } from '../translate/plugin-variables';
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
