import { load } from 'js-yaml';
import { planExport } from '../../../src/core/packaging/plan-export';
import { skillOf, validSkillMd } from '../../support/skills';

/** The skill `tides`, with further frontmatter lines and files. */
export const tides = (extra = '', files = {}) =>
  skillOf('tides', { 'SKILL.md': validSkillMd('tides', { extra }), ...files });

/** Plans an export, with ways to read its first package. */
export function exported(skills, target, options = {}) {
  const plan = planExport([skills].flat(), target, options);
  const [{ entries, isReady }] = plan.packages;
  const entry = (end) => entries.find(({ path }) => `/${path}`.endsWith(`/${end}`));
  const text = (end) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(entry(end).bytes);
  return {
    ...plan,
    isReady,
    entry,
    text,
    paths: entries.map(({ path }) => path).sort(),
    changes: plan.translations[0].changes.join('\n'),
    json: (end) => JSON.parse(text(end)),
    openai: () => load(text('agents/openai.yaml')),
    fields: () => load(text('SKILL.md').split(/^---$/m)[1]),
  };
}
