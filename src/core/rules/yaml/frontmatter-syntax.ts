import { groupBy } from '../../shared/collections';
import { listOf } from '../../shared/format';
import { asCode } from '../../shared/prose';
import { commentAfter, quoteValue } from '../../yaml/edit';
import { firstOddCharacter } from '../../yaml/odd-characters';
import { safely, spliceFix } from '../fixes';
import type { Draft, Rule } from '../rule';
import type { Hit, Subject } from '../subject';
import { duplicateKeys, syntaxErrors } from './syntax';

export const invalidYaml: Rule = {
  id: 'invalid-yaml',
  severity: 'error',
  finds:
    'Frontmatter that does not parse: an unquoted colon, a leading `*` or backtick, a bad escape, tabs, a missing space, colon or indent, a stray line. Each broken field is reported.',
  fix: 'Quotes or indents the value or mends the punctuation, and changes no word.',
  appliesOnExport: true,
  *check(subject) {
    const { main, view } = subject;
    if (view.error ?? view.isNotMap) {
      const hits = [
        ...(view.duplicates[0] ? subject.peek('invalid-yaml') : subject.take('invalid-yaml')),
        ...consequencesOfSyntax(subject),
      ];
      if (hits.length > 0) yield* explaining(hits, syntaxErrors(main, view));
    } else if (view.duplicates.length === 0) {
      const odd = oddCharacter(subject);
      if (odd) yield* explaining(subject.take('invalid-yaml'), [odd]);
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

/** Takes the problems of fields that cannot be judged until the YAML parses. */
function consequencesOfSyntax(subject: Subject): Hit[] {
  const { text, yamlRange, fields, values } = subject.view;
  const broken = new Set(fields.filter(({ error }) => error).map(({ key }) => key));
  const isBroken = ({ field }: { field: string }) => broken.has(field);
  // A key that is written but not read, as in `name = tides`, is caught up in the fault.
  const words = new Set(text.slice(yamlRange?.from, yamlRange?.to).split(/\W+/));
  const isUnread = (field: string) => words.has(field) && !Object.hasOwn(values, field);
  const isNameBroken = broken.has('name');
  return [
    ...subject.take('missing-field', ({ field }) => broken.has(field) || isUnread(field)),
    ...subject.take('wrong-type', isBroken),
    ...subject.take('comment-cuts-value', isBroken),
    ...subject.take('marker-cuts-value', isBroken),
    ...subject.take('name-characters', () => isNameBroken),
    ...subject.take('name-unlike-folder', () => isNameBroken),
    ...subject.take('too-long', ({ field }) => field === 'name' && isNameBroken),
  ];
}

function oddCharacter({ main, view }: Subject): Draft | undefined {
  const { node, offset } = firstOddCharacter(view) ?? {};
  if (!node || offset === undefined) return undefined;
  const what = view.text[offset] === '\t' ? 'a tab' : 'an invisible line separator';
  // Quotes would settle that a `#` after the text starts a comment, which is another rule's call.
  const safe = !commentAfter(view.text, node) && !/^[|>].*#/.test(node.source);
  return {
    cause: `This text holds ${what}, which not every YAML parser takes outside quotes.`,
    advice: 'Type a space in its place, or put the value in quotes.',
    range: { from: offset, to: offset + 1 },
    fixes: [safely(spliceFix('Put the value in quotes', main, quoteValue(node)), safe)],
  };
}

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  severity: 'error',
  finds: 'A key that is set twice in the frontmatter.',
  fix: 'Removes one. Safe if both are written alike.',
  appliesOnExport: true,
  check(subject) {
    const { main, view } = subject;
    const hits = subject.take('invalid-yaml');
    if (hits.length === 0) return [];
    // Codex also minds the type of the value that does not count.
    const repeated = new Set(view.duplicates.map(({ repeat }) => repeat.key));
    const ofTypes = subject.take(
      'wrong-type',
      ({ field }, target) => target === 'codex' && repeated.has(field),
    );
    return explaining([...hits, ...ofTypes], duplicateKeys(main, view));
  },
};

function* explaining(hits: readonly Hit[], drafts: Iterable<Draft>): Generator<Draft> {
  for (const draft of drafts) yield { ...draft, hits, change: changeOf };
}

function changeOf({ cause }: Hit): string {
  const lost = (cause.kind === 'invalid-yaml' && cause.lostFields) || [];
  if (lost.includes('disable-model-invocation')) {
    return 'load the skill without its fields, so `disable-model-invocation` is lost and the model can invoke it';
  }
  return lost.length > 0
    ? `load the skill without ${listOf(lost.map(asCode))}`
    : 'load the skill with other values than these';
}
