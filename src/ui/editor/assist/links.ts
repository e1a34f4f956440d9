import type { EditorState } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap } from '@codemirror/view';
import { referencesIn } from '../../../core/skill/references';
import { selection } from '../../../workspace/selection.svelte';
import { shortcutLabel } from '../../kit/command';
import { linkedFile } from '../linked-file';
import { element, paragraph } from './card';

/** The reference at an offset, or in the link whose label is there, and the way to follow it. */
function linkAt(state: EditorState, offset: number) {
  const { skill, file } = selection;
  const line = state.doc.lineAt(offset);
  if (!skill || !file || !/\]\(|\S[./]\w/.test(line.text)) return undefined;
  const restOfLabel = /^[^[\]]*\]\(<?/.exec(line.text.slice(offset - line.from))?.[0].length ?? 0;
  const target = offset + restOfLabel;
  const reference = referencesIn(skill, file).find(
    ({ from, to }) => from <= target && target <= to,
  );
  const linked = reference && linkedFile(skill, reference);
  if (!reference || !linked) return undefined;
  const follow = () => selection.goTo(skill.id, linked.path);
  return { from: Math.min(offset, reference.from), to: reference.to, path: linked.path, follow };
}

function followAt({ state }: EditorView, offset: number | null): boolean {
  const link = offset === null ? undefined : linkAt(state, offset);
  link?.follow();
  return link !== undefined;
}

const hover = hoverTooltip(
  ({ state }, offset) => {
    const link = linkAt(state, offset);
    if (!link) return null;
    const open = element('button', 'link', `Open ${link.path}`);
    open.onclick = link.follow;
    const keys = paragraph(
      `${shortcutLabel('Mod+click')} or ${shortcutLabel('Mod+Enter')}`,
      'hint',
    );
    return {
      pos: link.from,
      end: link.to,
      create: () => ({ dom: element('div', 'cm-card', open, keys) }),
    };
  },
  { hideOnChange: true },
);

export const links = [
  hover,
  keymap.of([{ key: 'Mod-Enter', run: (view) => followAt(view, view.state.selection.main.head) }]),
  EditorView.domEventHandlers({
    mousedown: (event, view) =>
      (event.ctrlKey || event.metaKey) &&
      event.button === 0 &&
      followAt(view, view.posAtCoords(event)),
  }),
];
