import { CODEX_FACTS } from '../../clients/codex/facts';
import { fieldAt } from '../../fields/field';
import { OPENAI_FIELDS } from '../../fields/openai-yaml';
import { groupBy } from '../../shared/collections';
import { listOf } from '../../shared/format';
import { asCode } from '../../shared/prose';
import { openaiYamlOf } from '../../skill/frontmatter';
import { fileAt, OPENAI_YAML, type Skill } from '../../skill/skill';
import { textOf } from '../../skill/text';
import { setValue } from '../../yaml/edit';
import { nodeAt, valueAt, type YamlPath } from '../../yaml/nodes';
import { hasType, mistyped, nameOf, spanAt, type Place } from '../fields/mistyped';
import { nearestOf } from '../fields/nearest';
import { markedFile, wrongEncoding } from '../files/skill-file';
import { safely, spliceFix } from '../fixes';
import type { Draft, Rule } from '../rule';
import { excerpt } from '../wording';
import { cutByComment } from '../yaml/lost-text';
import { duplicateKeys, syntaxErrors } from '../yaml/syntax';

export const FOR_CODEX = { targets: ['codex'], evidence: [CODEX_FACTS.evidence] } as const;

/** A place in the skill's agents/openai.yaml, if it has one that can be read. */
export function openaiPlace(skill: Skill, path: YamlPath = []): Place | undefined {
  const file = fileAt(skill, OPENAI_YAML);
  const view = openaiYamlOf(skill);
  return file && view && { file, view, path };
}

function pathOf(key: string): YamlPath {
  return (key.match(/[^.[\]]+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export const openaiYamlDiscarded: Rule = {
  id: 'openai-yaml-discarded',
  severity: 'warning',
  finds: 'A syntax or type error in `agents/openai.yaml`. Codex silently drops the whole file.',
  fix: 'Quotes the value, writes `true` or `false`, or removes a byte-order mark.',
  appliesOnExport: true,
  *check(subject) {
    const { skill } = subject;
    const file = fileAt(skill, OPENAI_YAML);
    if (!file) return;
    for (const [key, hits] of groupBy(
      subject.take('openai-yaml-discarded'),
      ({ cause }) => cause.key,
    )) {
      const place = openaiPlace(skill, pathOf(key ?? ''));
      let drafts = [wrongEncoding(file)];
      if (place) drafts = key ? [wrongValue(place, hits[0].cause.wanted)] : unreadable(place);
      const hasPolicy = place?.view.text.includes('allow_implicit_invocation');
      const change = `silently discard the whole file${hasPolicy ? ', its policy included' : ''}`;
      for (const draft of drafts) yield { ...draft, hits, change };
    }
  },
};

function unreadable({ file, view }: Place): Draft[] {
  const drafts = [...syntaxErrors(file, view), ...duplicateKeys(file, view)];
  if (textOf(file)?.hasBom) drafts.push(markedFile(file));
  const cause = 'This file is not YAML that Codex can read.';
  return drafts.length > 0
    ? drafts
    : [{ cause, advice: 'Write each field as `key: "value"`.', file }];
}

function wrongValue(place: Place, wanted = 'something else'): Draft {
  const { file, view, path } = place;
  const field = fieldAt(OPENAI_FIELDS, path);
  const value = valueAt(view.values, path);
  const isItem = typeof path.at(-1) === 'number';
  const { values } = field ?? {};
  const words = [value].flat().filter((item) => typeof item === 'string');
  const odd =
    values && (isItem || Array.isArray(value))
      ? words.find((word) => !isOneOf(word, values))
      : undefined;
  if (values && odd !== undefined) {
    const at = Array.isArray(value) ? [...path, value.indexOf(odd)] : path;
    const meant = odd === 'CHAT' ? 'chatgpt' : nearestOf(odd, values);
    return {
      cause: `${excerpt(odd)} is not a value that ${nameOf(path)} takes.`,
      advice: `Use ${listOf(values.map(asCode), 'or')}.`,
      file,
      range: spanAt(view, at),
      fixes: [!!meant && spliceFix(`Write ${asCode(meant)}`, file, setValue(view, at, meant))],
    };
  }
  if (value === undefined) {
    return {
      cause: `${nameOf(path)} is missing.`,
      advice: 'Add it.',
      file,
      range: spanAt(view, path),
    };
  }
  if (field && !isItem && !hasType(value, field.type)) return mistyped(place, field.type);
  return {
    cause: `${nameOf(path)} takes ${wanted}.`,
    advice: 'Change the value.',
    file,
    range: spanAt(view, path),
  };
}

function isOneOf(word: string, values: readonly string[]): boolean {
  return values.some((value) => word === value || word === value.toUpperCase());
}

export const openaiYamlValue: Rule = {
  id: 'openai-yaml-value',
  severity: 'warning',
  finds:
    'A value in `agents/openai.yaml` that Codex drops or cuts: too long, not a colour, an icon outside `assets/`, or text lost to `#`.',
  fix: 'Quotes the value, or writes a colour in full.',
  appliesOnExport: true,
  *check(subject) {
    const top = openaiPlace(subject.skill);
    if (!top) return;
    const { file, view } = top;
    for (const key of view.text.includes(' #')
      ? ['brand_color', 'short_description', 'default_prompt', 'display_name']
      : []) {
      const node = nodeAt(view.root, ['interface', key]);
      const isSuspect = node?.kind === 'scalar' && (node.text === '' || key !== 'brand_color');
      const draft = isSuspect && cutByComment(file, view.text, key, node);
      if (!draft) continue;
      const hits = subject.take(
        'openai-yaml-value-dropped',
        (cause) => cause.key === `interface.${key}`,
      );
      yield { ...draft, ...FOR_CODEX, hits, change: 'drop the value' };
    }
    for (const hit of subject.take('openai-yaml-value-dropped')) {
      const path = pathOf(hit.cause.key);
      const node = nodeAt(view.root, path);
      const colour =
        path.at(-1) === 'brand_color' && node?.kind === 'scalar' && fullColour(node.text);
      yield {
        cause: `${nameOf(path)} takes ${hit.cause.wanted}.`,
        change: 'drop this value',
        advice: 'Change it or remove it.',
        hits: [hit],
        file,
        range: spanAt(view, path),
        fixes: [
          !!colour &&
            safely(spliceFix(`Write ${asCode(colour)}`, file, setValue(view, path, colour))),
        ],
      };
    }
  },
};

/** `#1a2b3c` for `1a2b3c`, and `#aabbcc` for `#abc`. */
function fullColour(written: string): string | undefined {
  const digits = /^#?([\da-f]{6})$|^#([\da-f]{3})$/i.exec(written.trim());
  return digits ? `#${digits[1] ?? digits[2]?.replace(/./g, '$&$&') ?? ''}` : undefined;
}

export const excludedProduct: Rule = {
  id: 'excluded-product',
  severity: 'error',
  finds: 'A `policy.products` list that leaves out `codex`.',
  fix: 'Adds `codex` to it.',
  *check(subject) {
    const hits = subject.take('excluded-product');
    const place = hits[0] && openaiPlace(subject.skill, ['policy', 'products']);
    if (!place) return;
    const { file, view, path } = place;
    const isList = nodeAt(view.root, path)?.kind === 'list';
    yield {
      cause: '`policy.products` leaves out `codex`.',
      advice: 'Add it, unless that is what you mean.',
      hits,
      file,
      range: spanAt(view, path),
      fixes: [
        isList && spliceFix('Add `codex`', file, setValue(view, [...path, Infinity], 'codex')),
      ],
    };
  },
};
