/** Puts a recorded case to our models, and answers in the terms in which it was recorded. */
import { CLIENTS } from '../../src/core/clients/registry';
import { WAITING_REASON } from '../../src/core/clients/claude-code/commands';
import {
  BUNDLED_SKILLS as CODEX_BUNDLED,
  WINDOWLESS_MODEL,
} from '../../src/core/clients/codex/facts';
import { skillOf } from '../support/skills';

const numberIn = (text) => (text === undefined ? undefined : Number(text));

/** For each client: its settings, and where a recorded skill is installed. */
const SETUPS = {
  'claude-code': ({ model, bundledSkills, env = {}, settingsJson = {}, usage = {} }) => ({
    settings: {
      model,
      bundled: Boolean(bundledSkills),
      largeWindow: !env.CLAUDE_CODE_DISABLE_1M_CONTEXT,
      budget: numberIn(env.SLASH_COMMAND_TOOL_CHAR_BUDGET),
      budgetFraction: settingsJson.skillListingBudgetFraction,
      descriptionCap: settingsJson.skillListingMaxDescChars,
    },
    place: ({ dir, scope, plugin }) => {
      const name = plugin ? `${plugin}:${dir.replace(/[^\w-]/g, '-')}` : dir;
      const own = (values = {}) => (Object.hasOwn(values, name) ? values[name] : undefined);
      return {
        ...scopeOf(scope, plugin),
        usage: own(usage),
        override: own(settingsJson.skillOverrides),
      };
    },
  }),
  codex: (given, homeFiles) => ({
    settings: {
      ...(!given.stockConfig && {
        model: given.extraConfig?.includes('model_catalog_json') ? WINDOWLESS_MODEL : given.model,
        contextWindow: given.contextWindow,
        descriptions: given.omitDescriptions === false,
      }),
      budget: given.maxContextTokens,
      bundled: given.bundledSkills !== false,
      root: given.cwd,
      home: given.home,
    },
    place: ({ scope, plugin, root, installedRoot }) => ({
      ...scopeOf(scope, plugin),
      isPortable: Object.keys(homeFiles).some((path) => path.endsWith(`/${plugin}/plugin.json`)),
      base: installedRoot ?? root ?? given.root,
    }),
  }),
};

const usualSetup = ({ root, env = {} }) => ({
  settings: { root, home: `${root}-home`, budget: numberIn(env.SKILL_CHAR_BUDGET) },
  place: ({ base, plugin }) => ({ ...scopeOf(base?.startsWith('~/') && 'user', plugin), base }),
});

function scopeOf(scope, plugin) {
  if (plugin) return { scope: 'plugin', plugin };
  return { scope: scope === 'user' ? 'personal' : 'project' };
}

const contentOf = (file) => (file.base64 === undefined ? file : Buffer.from(file.base64, 'base64'));

/** A recorded skill inside another's folder becomes files of the outer one, as it is on disk. */
function install(skills, place) {
  const isInside = (inner, outer) =>
    inner.dir.startsWith(`${outer.dir}/`) &&
    JSON.stringify(place({ ...inner, dir: '' })) === JSON.stringify(place({ ...outer, dir: '' }));
  const outermost = skills.filter((skill) => !skills.some((outer) => isInside(skill, outer)));
  return outermost.map((outer) => {
    const members = skills.filter((skill) => skill === outer || isInside(skill, outer));
    const pathOf = (member, path) => `${member.dir}/${path}`.slice(outer.dir.length + 1);
    const files = members.flatMap((member) =>
      Object.entries(member.files).map(([path, file]) => [pathOf(member, path), contentOf(file)]),
    );
    const skill = skillOf(outer.dir, Object.fromEntries(files));
    const nestedOf = (member) => (member === outer ? undefined : pathOf(member, 'SKILL.md'));
    return { ...place(outer), skill, members: members.map((member) => [member, nestedOf(member)]) };
  });
}

/** Whether the way in which the client was observed counts an entry as not loaded. */
function isNotLoaded(id, entry) {
  if (!entry || entry.state === 'not-loaded' || entry.reason === WAITING_REASON) return true;
  const isShadowed = entry.state === 'left-out' && !entry.description;
  return isShadowed && id !== 'claude-code';
}

export function predict({ client, settings: given = {}, skills, homeFiles = {} }) {
  const id = client === 'skills-ref' ? 'reference' : client;
  const { settings, place } = (SETUPS[id] ?? usualSetup)(given, homeFiles);
  const installed = install(skills, place);
  const listing = CLIENTS[id].list(installed, settings);

  const entries = new Map(
    installed.flatMap(({ skill, members }) =>
      members.map(([member, nested]) => [
        member,
        listing.entries.find((entry) => entry.skillId === skill.id && entry.nested === nested),
      ]),
    ),
  );
  const dirsWhere = (test) =>
    skills.filter((skill) => test(entries.get(skill))).map(({ dir }) => dir);
  const sent = listing.entries.filter(({ text }) => text !== undefined);
  // Claude Code is observed by name, so a skill counts as listed if its namesake is.
  const hasNamesake = (entry) =>
    id === 'claude-code' && sent.some(({ name }) => name === entry?.name);
  const { count, length } = listing.bundled;
  return {
    lines: sent.map(({ text }) => text),
    notLoaded: dirsWhere((entry) => isNotLoaded(id, entry) && !hasNamesake(entry)),
    hidden: dirsWhere(
      (entry) => entry?.state === 'hidden' && !isNotLoaded(id, entry) && !hasNamesake(entry),
    ),
    unknown: dirsWhere((entry) => entry?.state === 'unknown'),
    rootLines: listing.linesBefore,
    nameOnly: listing.entries.filter(({ state }) => state === 'name-only').map(({ name }) => name),
    andMore: Number(/and (\d+) more$/.exec(listing.linesAfter.join())?.[1] ?? 0),
    bundled: count > 0 ? { entries: count, length } : undefined,
    listing,
  };
}

/** What was observed, as `predict` gives it: Codex's own entries are measured and not quoted. */
export function comparable(testCase, expected = testCase.expected) {
  const keys = ['lines', 'notLoaded', 'hidden', 'rootLines', 'nameOnly', 'andMore', 'bundled'];
  const observed = Object.fromEntries(
    keys.filter((key) => key in expected).map((key) => [key, expected[key]]),
  );
  if (testCase.client !== 'codex' || testCase.settings.bundledSkills === false) return observed;

  const isBundled = (line) =>
    CODEX_BUNDLED.some(({ name }) => line.startsWith(`- ${name}: `)) &&
    line.includes(`(file: ${systemRootOf(expected)}/`);
  const own = expected.lines.filter(isBundled);
  const bundled =
    own.length > 0 ? { entries: own.length, length: own.join('\n').length } : undefined;
  return { ...observed, lines: expected.lines.filter((line) => !isBundled(line)), bundled };
}

function systemRootOf({ rootLines, lines }) {
  const alias = rootLines
    .map((line) => /^- `(r\d+)` = .*\/\.system`$/.exec(line)?.[1])
    .find(Boolean);
  return alias ?? /\(file: (\S*\/\.system)\//.exec(lines.join('\n'))?.[1];
}

/** Each way in which our model differs from what was observed, in a line. */
export function differences(testCase, expected = testCase.expected) {
  const predicted = predict(testCase);
  return Object.entries(comparable(testCase, expected)).flatMap(([key, observed]) => {
    const [theirs, ours] = [observed, predicted[key]].map((value) =>
      [value].flat().map((item) => JSON.stringify(item)),
    );
    const index = [...theirs, undefined].findIndex((item, position) => item !== ours[position]);
    return index === -1
      ? []
      : `${key}[${index}]: the client has ${theirs[index]}, we have ${ours[index]}`;
  });
}
