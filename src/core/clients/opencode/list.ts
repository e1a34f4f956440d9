import { groupBy } from '../../shared/collections';
import { memoize } from '../../shared/memoize';
import type { ClientSettings, Entry, Installed, Listing } from '../client';
import { discover, type Found } from '../shared/discovery';
import {
  absentEntry,
  bundledSize,
  indentedXmlEntry,
  unboundedListing,
  wholeEntry,
} from '../shared/entries';
import type { Location } from '../shared/location';
import { compareWords, escapeXml } from '../shared/text';
import { BUNDLED_SKILLS } from './facts';
import { OPENCODE_LOADER } from './load';

const CLASH =
  'Another skill has the same name. OpenCode keeps whichever it happens to finish reading last.';

export function listForOpenCode(
  installed: readonly Installed[],
  settings: ClientSettings,
): Listing {
  const { found, others } = discover(OPENCODE_LOADER, installed, settings);
  found.sort((a, b) => compareWords(a.loaded.name, b.loaded.name));
  const byName = groupBy(found, ({ loaded }) => loaded.name);

  const entries: Entry[] = [];
  for (const namesakes of byName.values()) {
    const [skill] = namesakes;
    if (namesakes.length === 1) entries.push(wholeEntry(skill, textOf(skill)));
    else others.push(...namesakes.map((namesake) => absentEntry(namesake, 'unknown', CLASH)));
  }
  return unboundedListing([...entries, ...others], bundledSize(BUNDLED_SKILLS, byName));
}

const escaped = (path: string) => (/[&<>"']/.test(path) ? escapeXml(path, '&#39;') : path);
const escapedRoot = memoize(({ path }: Location) => escaped(path));

function textOf({ loaded, location, folder }: Found): string {
  const path = `${escapedRoot(location)}/${escaped(folder)}/SKILL.md`;
  return indentedXmlEntry(loaded.name, loaded.description, path);
}
