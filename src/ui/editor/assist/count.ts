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
  const node = yaml && fieldOf(yaml.view, 'description')?.node;
  if (!limit || node?.kind !== 'scalar') return Decoration.none;

  const { length } = [...node.text.trim()];
  const excess = length > limit ? `, ${formatNumber(length - limit)} too many` : '';
  const line = Decoration.line({
    class: excess && 'cm-too-long',
    attributes: { 'data-count': `${formatNumber(length)} / ${formatNumber(limit)}${excess}` },
  });
  return Decoration.set(line.range(state.doc.lineAt(node.range.to).from));
});
