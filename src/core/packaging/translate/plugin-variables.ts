import { asCode } from '../../shared/prose';
import { mainFileOf } from '../../skill/skill';
import { textOf } from '../../skill/text';
import { spotIn } from '../spots';
import type { Step } from './draft';

/** For a package that is no plugin. */
export const notePluginVariable = noteInMainFile(
  /\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/,
  (variable) =>
    `Claude Code fills in ${variable} only in a plugin. For the skill's own files, write \`\${CLAUDE_SKILL_DIR}\`.`,
);

/** For a plugin, which holds nothing but its skills. */
export const notePluginFile = noteInMainFile(
  /\$\{CLAUDE_PLUGIN_ROOT\}\/(?!skills\/)[\w./-]*\w/,
  (path) =>
    `${path} is outside every skill, so the package does not hold it. Move it into the skill, and write \`\${CLAUDE_SKILL_DIR}\`.`,
);

/** Notes the first match in SKILL.md. `messageFor` is given it as code. */
function noteInMainFile(pattern: RegExp, messageFor: (found: string) => string): Step {
  return ({ source, notes }) => {
    const main = mainFileOf(source);
    const match = main && pattern.exec(textOf(main)?.text ?? '');
    if (!match) return;
    const range = { from: match.index, to: match.index + match[0].length };
    notes.push({ message: messageFor(asCode(match[0])), spot: spotIn(source, main.path, range) });
  };
}
