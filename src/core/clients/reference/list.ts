import { memoize } from '../../shared/memoize';
import type { ClientSettings, Installed, Listing, LoadedSkill } from '../client';
import { discover, pathOf } from '../shared/discovery';
import { unboundedListing, wholeEntry } from '../shared/entries';
import { escapeXml } from '../shared/text';
import { REFERENCE_LOADER } from './load';

const fieldsOf = memoize(({ name, description }: LoadedSkill) =>
  Object.entries({ name, description })
    .map(([tag, text]) => `<${tag}>\n${escapeXml(text, '&#x27;')}\n</${tag}>`)
    .join('\n'),
);

/** The entries stand in the order in which the skills are given. */
export function listForReference(
  installed: readonly Installed[],
  settings: ClientSettings,
): Listing {
  const { found, others } = discover(REFERENCE_LOADER, installed, settings);
  const entries = found.map((skill) => {
    const location = `<location>\n${pathOf(skill)}\n</location>`;
    return wholeEntry(skill, `<skill>\n${fieldsOf(skill.loaded)}\n${location}\n</skill>`);
  });
  return unboundedListing([...entries, ...others], { count: 0, length: 0 });
}
