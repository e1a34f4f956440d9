import { CLIENTS } from '../../clients/registry';
import { nestedSkillsOf } from '../../clients/shared/nested';
import { meantSwitch } from '../../rules/fields/mistyped';
import { frontmatterOf } from '../../skill/frontmatter';
import { mainFileOf } from '../../skill/skill';
import { spotIn } from '../spots';
import type { Step } from './draft';

/** Codex lists a skill within another by itself, and no step translates that one's switch. */
export const askAboutNestedManualOnly: Step = (draft) => {
  for (const { path, skill } of nestedSkillsOf(draft.copy)) {
    const main = mainFileOf(skill);
    const isManualOnly = meantSwitch(
      main && frontmatterOf(main)?.values['disable-model-invocation'],
    );
    if (!isManualOnly || !CLIENTS.codex.load(skill).loaded?.modelMayInvoke) continue;
    const message =
      "This inner skill is manual-only, but Codex will let the model invoke it. Make it a separate skill, and export will set Codex's switch.";
    draft.ask('loss', `manual-only:${path}`, message, spotIn(draft.source, path));
  }
};
