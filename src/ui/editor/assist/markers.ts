import { StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { listOfTargets } from '../../../core/clients/ids';
import { mainFileOf } from '../../../core/skill/skill';
import { markers as query } from '../../../workspace/model/markers';
import { element } from './card';
import { following } from './following.svelte';

class Label extends WidgetType {
  constructor(
    readonly text: string,
    readonly className: string,
  ) {
    super();
  }

  override eq(other: Label): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return element('span', this.className, this.text);
  }
}

const LOST = Decoration.mark({ class: 'cm-lost' });
const COMPACTION = Decoration.widget({
  widget: new Label(
    'After compaction, Claude Code keeps the body up to about here',
    'cm-compaction',
  ),
  block: true,
  side: -1,
});

function decorationsOf({ doc }: EditorState, found: typeof query.value): DecorationSet {
  const marks = (found?.cuts ?? []).flatMap(({ clients, from, to }) => {
    const names = listOfTargets(clients);
    const widget = new Label(`${names} ${clients.length > 1 ? 'cut' : 'cuts'} here`, 'cm-cut');
    const label = Decoration.widget({ widget, side: 1 }).range(from);
    return from < to ? [label, LOST.range(from, to)] : label;
  });
  if (found?.compaction !== undefined) {
    marks.push(COMPACTION.range(doc.lineAt(found.compaction).from));
  }
  return Decoration.set(marks, true);
}

const setMarkers = StateEffect.define<DecorationSet>();

/** Where clients cut the description, with the text that they lose, and where compaction cuts. */
export const markers = [
  StateField.define({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) =>
      effects.find((effect) => effect.is(setMarkers))?.value ?? marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  }),
  following(
    (skill, file) => (file === mainFileOf(skill) && query.isCurrent ? query.value : undefined),
    (state, found) => ({ effects: setMarkers.of(decorationsOf(state, found)) }),
  ),
];
