import { Decoration, EditorView } from '@codemirror/view';
import { fieldAt } from '../../../core/fields/field';
import { formatNumber } from '../../../core/shared/format';
import { fieldOf } from '../../../core/yaml/view';
import { shownFile } from '../source/setup';
import { shownYaml } from './shown-yaml';

/** The description's length, after its last line. CSS draws it, so it never gets in an IME's way. */
export const descriptionCount = EditorView.decorations.compute(['doc', shownFile], (state) => {
  const yaml = shownYaml(state);
  const limit = yaml && fieldAt(yaml.fields, ['description'])?.maxLength;
  const { node, error } = (yaml && fieldOf(yaml.view, 'description')) ?? {};
  if (!limit || node?.kind !== 'scalar') return Decoration.none;

  // Until it has its colon, a key on the next line is read as the end of a broken description.
  const stray = (error && /\n[\w-]+$/.exec(node.source)?.[0].length) ?? 0;
  const { length } = [...node.text.slice(0, node.text.length - stray)];
  const excess = length > limit ? `, ${formatNumber(length - limit)} too many` : '';
  const line = Decoration.line({
    class: excess && 'cm-too-long',
    attributes: { 'data-count': `${formatNumber(length)} / ${formatNumber(limit)}${excess}` },
  });
  return Decoration.set(line.range(state.doc.lineAt(node.range.to - stray).from));
});
