import { groupBy } from '../../shared/collections';
import { memoize } from '../../shared/memoize';
import type { ClientSettings, Entry, Installed, Listing } from '../client';
import { discover, inReadingOrder, type Found } from '../shared/discovery';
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
  'Another skill has the same name, and OpenCode keeps whichever it happens to finish reading last';

const DOTTED = 'In its own skills folders, OpenCode skips a folder that starts with a dot.';

export function listForOpenCode(
  installed: readonly Installed[],
  settings: ClientSettings,
): Listing {
  const { found: all, others } = discover(OPENCODE_LOADER, installed, settings);
  const found = all.filter((skill) => !isPassedOver(skill));
  for (const skill of all) {
    if (!skill.nested && isPassedOver(skill)) {
      others.push(absentEntry(skill, ['not-loaded', DOTTED]));
    }
  }
  found.sort((a, b) => compareWords(a.loaded.name, b.loaded.name) || inReadingOrder(b, a));
  const byName = groupBy(found, ({ loaded }) => loaded.name);

  const entries = [...byName.values()].map(([last, ...earlier]): Entry => {
    const entry = wholeEntry(last, textOf(last));
    if (earlier.length === 0) return entry;
    others.push(
      ...earlier.map((skill) => absentEntry(skill, ['unknown', `${CLASH}: most often another.`])),
    );
    return { ...entry, state: 'unknown', reason: `${CLASH}: most often this one.` };
  });
  return unboundedListing([...entries, ...others], bundledSize(BUNDLED_SKILLS, byName));
}

function isPassedOver({ location, folder }: Found): boolean {
  return /(?:^|\/)\./.test(folder) && /opencode\/skills?$/.test(location.path);
}

const escaped = (path: string) => (/[&<>"']/.test(path) ? escapeXml(path, '&#39;') : path);
const escapedRoot = memoize(({ path }: Location) => escaped(path));

function textOf({ loaded, location, folder }: Found): string {
  const path = `${escapedRoot(location)}/${escaped(folder)}/SKILL.md`;
  return indentedXmlEntry(loaded.name, loaded.description, path);
}
