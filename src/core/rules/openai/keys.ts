import type { Field } from '../../fields/field';
import { OPENAI_FIELDS } from '../../fields/openai-yaml';
import { asCode } from '../../shared/prose';
import { fileAt, OPENAI_YAML, type SkillFile } from '../../skill/skill';
import { renameKey } from '../../yaml/edit';
import { entryAt, type YamlNode } from '../../yaml/nodes';
import { nearestOf } from '../fields/nearest';
import { moveFix, spliceFix } from '../fixes';
import type { Draft, Rule } from '../rule';
import { excerpt } from '../wording';
import { FOR_CODEX, openaiPlace } from './place';

export const LIKE_OPENAI_YAML = /^(?:agents?\/)?openai\.ya?ml$/i;

export const openaiYamlIgnored: Rule = {
  id: 'openai-yaml-ignored',
  severity: 'warning',
  finds: 'A misspelt or misplaced key in `agents/openai.yaml`, or that file under another name.',
  fix: 'Renames the key or the file.',
  *check({ skill }) {
    const place = openaiPlace(skill);
    if (place) yield* strayKeys(place.file, place.view.root, OPENAI_FIELDS);
    const file =
      !fileAt(skill, OPENAI_YAML) && skill.files.find(({ path }) => LIKE_OPENAI_YAML.test(path));
    if (!file) return;
    const moves = [{ from: file.path, to: OPENAI_YAML }];
    yield {
      ...FOR_CODEX,
      cause: `Codex reads only \`agents/openai.yaml\`, so it will ignore ${excerpt(file.path)}.`,
      advice: 'Rename it.',
      file,
      fixes: [moveFix('Rename it to `agents/openai.yaml`', skill, moves)],
    };
  },
};

function* strayKeys(file: SkillFile, node: YamlNode, fields: readonly Field[]): Generator<Draft> {
  if (node.kind === 'list') for (const item of node.items) yield* strayKeys(file, item, fields);
  if (node.kind !== 'map') return;
  for (const entry of node.entries) {
    const field = fields.find(({ key }) => key === entry.key);
    if (field?.fields) yield* strayKeys(file, entry.node, field.fields);
    if (field) continue;

    const meant = nearestOf(
      entry.key,
      fields.map(({ key }) => key),
    );
    const home = OPENAI_FIELDS.find((section) =>
      section.fields?.some(({ key }) => key === entry.key),
    );
    const ignored = { ...FOR_CODEX, file, range: entry.keyNode.range };
    if (meant && !entryAt(node, meant)) {
      yield {
        ...ignored,
        cause: `Codex will ignore ${excerpt(entry.key)}, which it does not read as ${asCode(meant)}.`,
        advice: 'Rename the key.',
        fixes: [spliceFix(`Rename it to ${asCode(meant)}`, file, renameKey(entry, meant))],
      };
    } else if (home) {
      const cause = `Codex will ignore ${excerpt(entry.key)} here.`;
      yield { ...ignored, cause, advice: `Move it under ${asCode(home.key)}.` };
    }
  }
}
