import { sumOf } from '../../shared/collections';
import { countOf } from '../../shared/format';
import { memoize } from '../../shared/memoize';
import type { ClientSettings, Entry, Installed, Listing } from '../client';
import { discover, type Found } from '../shared/discovery';
import { absentEntry } from '../shared/entries';
import { foldersOf, type Location } from '../shared/location';
import { switchOf, textSettingOf } from '../shared/settings';
import { codePointLength, compareBytes } from '../shared/text';
import { budgetOf } from './budget';
import {
  BUNDLED_FOLDER,
  BUNDLED_SKILLS,
  CODEX_CONTROLS,
  CODEX_FACTS,
  CODEX_LIMITS,
  MODEL_WITH_USAGE,
  PREAMBLE,
} from './facts';
import { costOf, fit, sizeOfText, SKIPPED, type Fit, type Meter } from './fit';
import { CODEX_LOADER, type CodexSkill } from './load';
import { rootsOf, withSlashes } from './roots';
import { entryOf, lineOf, Prepared, rowOf, type Row } from './row';

const NO_DESCRIPTION = Uint16Array.of(0);
const NAMES_ONLY_REASON = 'Codex sends no descriptions unless they are switched on.';

export function listForCodex(installed: readonly Installed[], settings: ClientSettings): Listing {
  const { found, others } = discover(CODEX_LOADER, installed, settings);
  const rows = [...bundledRows(settings), ...listableRows(found, others)];
  const withDescriptions = switchOf(settings, CODEX_CONTROLS.descriptions);
  const { limit, meter } = budgetOf(settings);
  const layout = bestLayout(rows, withDescriptions, limit, meter);

  const budget = `the budget of ${countOf(limit, meter.unit.slice(0, -1))}`;
  const reasons = {
    shortened: withDescriptions
      ? `The descriptions together exceed ${budget}, so Codex shortens the longest.`
      : NAMES_ONLY_REASON,
    skipped: `The names and paths alone exceed ${budget}.`,
  };
  const entries: Entry[] = [];
  const bundled = { count: 0, length: 0, cost: 0 };
  layout.lines.forEach((line, index) => {
    const { row, root } = line;
    const kept = layout.kept[index] ?? 0;
    const cost = costOf(line, kept, meter);
    if (row.found) {
      const entry = entryOf(row, row.found, { kept, root, cost, reasons });
      (kept === SKIPPED ? others : entries).push(entry);
    } else if (kept !== SKIPPED) {
      const { capped, path } = row.prepared;
      bundled.length += lineOf(row.name, capped.slice(0, kept), root + path).length;
      bundled.length += Math.sign(bundled.count++);
      bundled.cost += cost;
    }
  });

  const hasUsage = textSettingOf(settings, CODEX_CONTROLS.model) === MODEL_WITH_USAGE;
  return {
    entries: [...entries, ...others],
    linesBefore: layout.rootLines,
    linesAfter: [],
    bundled: { count: bundled.count, length: bundled.length },
    preamble: rows.length === 0 ? 0 : layout.preamble[hasUsage ? 'withUsage' : 'whole'],
    budget: { limit, unit: meter.unit, used: layout.cost, bundled: bundled.cost },
  };
}

/** The project's skills come before the user's, and equal names are all listed. */
function listableRows(found: readonly Found<CodexSkill>[], others: Entry[]): Row[] {
  const rows: Row[] = [];
  for (const skill of found) {
    const row = rowOf(skill);
    const limit = CODEX_LIMITS.qualifiedNameLength;
    if (row.name.length > limit && codePointLength(row.name) > limit) {
      const reason = `With its plugin's name it is longer than ${limit} characters.`;
      others.push(absentEntry(skill, 'not-loaded', reason, row.name));
    } else if (skill.installed.isPortable && skill.folder.includes('/')) {
      const reason = "A portable plugin's skills must lie directly in `skills/`.";
      others.push(absentEntry(skill, 'not-loaded', reason, row.name));
    } else if (skill.loaded.modelMayInvoke) rows.push(row);
    else {
      const reason = '`policy.allow_implicit_invocation` keeps it from the model.';
      others.push(absentEntry(skill, 'hidden', reason, row.name));
    }
  }
  const rankOf = ({ location }: Row) => (location.scope === 'project' ? 0 : 1);
  const pathOf = ({ location, prepared }: Row) => location.path + prepared.path;
  return rows.sort(
    (a, b) =>
      rankOf(a) - rankOf(b) || compareBytes(a.name, b.name) || compareBytes(pathOf(a), pathOf(b)),
  );
}

/** Their descriptions are ASCII, so filler of the same length leads to the same cuts. */
const preparedBundled = memoize(
  ({ name, length }: (typeof BUNDLED_SKILLS)[number]) =>
    new Prepared(name, 'x'.repeat(length), name),
);

function bundledRows(settings: ClientSettings): Row[] {
  if (!switchOf(settings, CODEX_CONTROLS.bundled)) return [];
  const location: Location = {
    path: `${foldersOf(CODEX_FACTS, settings).home}/${BUNDLED_FOLDER}`,
    scope: 'personal',
    // Its folder is read just before those of plugins.
    rank: CODEX_FACTS.folders.findIndex(({ scope }) => scope === 'plugin') - 0.5,
  };
  return BUNDLED_SKILLS.map((skill) => ({
    name: skill.name,
    location,
    prepared: preparedBundled(skill),
  }));
}

/** Fits the rows with absolute and with aliased paths, and takes what tells the model more. */
function bestLayout(rows: readonly Row[], withDescriptions: boolean, limit: number, meter: Meter) {
  const layOut = (rootOf: (location: Location) => string, overhead: number) => {
    const placeOf = memoize((location: Location) => {
      const root = withSlashes(rootOf(location));
      const prefix = location.plugin === undefined ? '' : `${location.plugin}:`;
      return { root, size: sizeOfText(prefix + root, meter) };
    });
    const lines = rows.map((row) => {
      const { root, size } = placeOf(row.location);
      const sizes = withDescriptions ? row.prepared.descriptionSizes(meter) : NO_DESCRIPTION;
      return { row, root, bare: row.prepared.bareSize(meter) + size, sizes };
    });
    const fitted = fit(lines, limit - overhead, meter);
    return { ...fitted, lines, cost: fitted.cost + overhead };
  };

  const preambles = PREAMBLE[withDescriptions ? 'descriptions' : 'namesOnly'];
  const roots = rootsOf(rows.map(({ location }) => location));
  const table = sumOf(roots.lines, (line) => sizeOfText(line, meter) + 1);
  const units = (size: number) => Math.ceil(size / meter.sizePerUnit);
  const overhead = Math.max(
    0,
    units(preambles.aliased.charged + table) - units(preambles.absolute.charged),
  );

  const absolute = layOut(({ path }) => path, 0);
  const aliased = overhead < limit && layOut((at) => roots.aliased.get(at) ?? at.path, overhead);
  return aliased && isBetter(aliased, absolute)
    ? { ...aliased, rootLines: roots.lines, preamble: preambles.aliased }
    : { ...absolute, rootLines: [], preamble: preambles.absolute };
}

function isBetter(a: Fit, b: Fit): boolean {
  return (a.skipped - b.skipped || a.lost - b.lost || a.cost - b.cost) < 0;
}
