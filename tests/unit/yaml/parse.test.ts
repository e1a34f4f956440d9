import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { frontmatterIn } from '../../../src/core/skill/frontmatter';
import { nodeAt, nodesIn } from '../../../src/core/yaml/nodes';
import { parseYaml } from '../../../src/core/yaml/parse';
import { sourceOffsetOf } from '../../../src/core/yaml/positions';
import { skillMd } from '../../support/skills';
import { awkwardText, seeded } from './arbitraries';

describe('parseYaml', () => {
  it.each([
    ['a: some text # note', 'some text', 'plain'],
    ['a: !!str &x "q"', '"q"', 'double-quoted'],
    ["a: 'it''s'", "'it''s'", 'single-quoted'],
    ['a: | # a | b\n\n  x\n  y\n\nb: 1', '| # a | b\n\n  x\n  y', 'literal'],
    ['a: >-\nb: 1', '>-', 'folded'],
    ['a: [x, {y: 1, z}, p: q, ] # ]', '[x, {y: 1, z}, p: q, ]', 'flow'],
    ['a:\n- k: 1\n-\n# note\nb: 1', '- k: 1\n-', 'block'],
    ['a: # nothing\nb: 1', '', 'plain'],
  ])('finds the value of %j', (text, source, style) => {
    const node = nodeAt(parseYaml(text, 10).root, ['a']);
    expect(node).toMatchObject({ source, style });
    expect(text.slice(node.range.from - 10, node.range.to - 10)).toBe(source);
  });

  it('shares one parse between slices that differ only in outer line feeds', () => {
    const [bare, padded] = [parseYaml('a: 1'), parseYaml('\na: 1\n')];
    expect(padded.value).toBe(bare.value);
    expect(padded.root.range).toEqual({ from: 1, to: 5 });
  });

  it('reports both places of a duplicate key, and keeps the last value', () => {
    const { value, error, duplicates } = parseYaml('m:\n  a: 1\n  "a": 2');
    expect([value, error]).toEqual([{ m: { a: 2 } }, undefined]);
    expect(duplicates).toMatchObject([
      { earlier: { range: { from: 5, to: 9 } }, repeat: { range: { from: 12, to: 18 } } },
    ]);
  });

  const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  it.each([
    ['a: b: c', 'syntax', 4],
    ['a: 1\nb: {{x}}', 'value', 8],
    ['a: *b', 'value', 4],
    ['a: 1\n---\nb: 2', 'documents', 4],
    ['a: &a [*a]', 'limit', 7],
    [['k0: &k0 x', ...doubling].join('\n'), 'limit', 19],
  ])('refuses %j', (text, kind, offset) => {
    expect(parseYaml(text)).toMatchObject({ value: undefined, error: { kind, offset } });
  });

  it('never throws, and gives ranges that hold their source', () => {
    const pieces = ['a', ': ', ':', '- ', '\n', '\n  ', '? ', '&x ', '*x', ' #', ...'[]{},"\'|>'];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }), (text) => {
        for (const { range, source } of nodesIn(parseYaml(text).root)) {
          expect(text.slice(range.from, range.to)).toBe(source);
        }
        expect(frontmatterIn(skillMd(text)).fences).toBeDefined();
      }),
      seeded(5000),
    );
  });
});

describe('sourceOffsetOf', () => {
  it.each([
    ['a: one\n  two X', 'X'],
    ["a: 'it''s\n\n  X'", "X'"],
    ['a: "\\"\\u00e9\\U0001F600\\\n   \\ X"', 'X"'],
    ['a: >- # X\n  one\n\n    two\n  X', 'X'],
  ])('finds the X of %j', (text, rest) => {
    const node = nodeAt(parseYaml(text).root, ['a']);
    expect(text.slice(sourceOffsetOf(node, node.text.indexOf('X')))).toBe(rest);
  });

  it('finds a character in every style that js-yaml writes', () => {
    const style = fc.record({
      lineWidth: fc.constantFrom(-1, 8),
      forceQuotes: fc.boolean(),
      quoteStyle: fc.constantFrom('single', 'double'),
    });
    fc.assert(
      fc.property(awkwardText, awkwardText, style, (before, after, options) => {
        const text = dump({ a: `${before}§${after}` }, options);
        const node = nodeAt(parseYaml(text).root, ['a']);
        expect(node.text).toBe(load(text).a);
        expect(sourceOffsetOf(node, before.length)).toBe(text.indexOf('§'));
      }),
      seeded(2000),
    );
  });
});

describe('the frontmatter as its author means it', () => {
  it('recovers field by field', () => {
    const text = skillMd('name: a\ndescription: Use when: it\n  rains\n# note\nmetadata:\n  v: 1');
    const { values, fields, error } = frontmatterIn(text);
    expect(values).toEqual({ name: 'a', description: 'Use when: it rains', metadata: { v: 1 } });
    expect(fields.map((field) => field.error?.offset)).toEqual([
      undefined,
      error.offset,
      undefined,
    ]);
    expect(text.slice(error.offset)).toMatch(/^: it/);
  });

  it.each([
    ['# Title', {}, '# Title'],
    ['\n--- \nname: a\n--- \nBody', { name: 'a' }, 'Body'],
    ['---\nname: a\n\nBody', { name: 'a' }, '\nBody'],
    ['---\nname: a --- b\n---', { name: 'a --- b' }, ''],
    ['---\n__proto__: a\n---\n', { ['__proto__']: 'a' }, ''],
  ])('splits %j', (text, values, body) => {
    const frontmatter = frontmatterIn(text);
    expect(Object.entries(frontmatter.values)).toEqual(Object.entries(values));
    expect(text.slice(frontmatter.bodyStart)).toBe(body);
  });
});
