import { groupBy } from '../../shared/collections';
import { listOf } from '../../shared/format';
import type { Draft, Rule } from '../rule';
import type { Hit } from '../subject';
import { excerpt } from '../wording';
import { duplicateKeys, syntaxErrors } from './syntax';

export const invalidYaml: Rule = {
  id: 'invalid-yaml',
  severity: 'error',
  finds:
    'Frontmatter that does not parse: an unquoted colon, a leading `*` or backtick, a bad escape, tabs, a missing space or indent. Each broken field is reported.',
  fix: 'Quotes or indents the value, and changes no word.',
  appliesOnExport: true,
  *check(subject) {
    const { main, view } = subject;
    if (view.error ?? view.isNotMap) {
      const hits = view.duplicates[0] ? subject.peek('invalid-yaml') : subject.take('invalid-yaml');
      if (hits.length > 0) yield* explaining(hits, syntaxErrors(main, view));
    } else if (view.duplicates.length === 0) {
      for (const [reason, hits] of groupBy(
        subject.take('invalid-yaml'),
        ({ cause }) => cause.reason,
      )) {
        const draft = {
          cause: `Not every YAML parser reads this frontmatter${reason ? `: ${reason}` : ' alike'}.`,
          advice: 'Write each field as `key: "value"`, without tabs, tags or anchors.',
          range: view.yamlRange,
        };
        yield* explaining(hits, [draft]);
      }
    }
  },
};

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  severity: 'error',
  finds: 'A key that is set twice in the frontmatter.',
  fix: 'Removes one. Safe if both are written alike.',
  appliesOnExport: true,
  check(subject) {
    const hits = subject.take('invalid-yaml');
    return hits.length > 0 ? explaining(hits, duplicateKeys(subject.main, subject.view)) : [];
  },
};

function* explaining(hits: readonly Hit<'invalid-yaml'>[], drafts: Iterable<Draft>) {
  if (hits.length === 0) return;
  const lost = [...new Set(hits.flatMap(({ cause }) => cause.lostFields ?? []))];
  let change = 'load the skill with other values than these';
  if (lost.length > 0)
    change = `load the skill without ${listOf(lost.slice(0, 6).map((key) => excerpt(key)))}`;
  if (lost.includes('disable-model-invocation')) {
    change =
      'load the skill without its fields, so `disable-model-invocation` is lost and the model can invoke it';
  }
  for (const draft of drafts) yield { ...draft, hits, change };
}
