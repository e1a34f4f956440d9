import { history, invertedEffects, redo, undo, undoDepth } from '@codemirror/commands';
import { EditorState, StateEffect, StateField, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { history as workspace } from '../../../workspace/history.svelte';
import { library } from '../../../workspace/library.svelte';
import { selection } from '../../../workspace/selection.svelte';
import { matchesShortcut } from '../../kit/command';

// Typing is undone by the editor, file by file, and actions such as a fix by the workspace. So that
// one key goes back through both in order, typing records which workspace step it came after.

const setStepBefore = StateEffect.define<number>();

/** The workspace's latest step when the typing that would be undone next was done. */
const stepBefore = StateField.define({
  create: () => workspace.latestStep,
  update: (step, { effects }) =>
    effects.findLast((effect) => effect.is(setStepBefore))?.value ?? step,
});

const recordStep = EditorState.transactionExtender.of((transaction) => {
  const isTyping =
    transaction.docChanged &&
    transaction.annotation(Transaction.addToHistory) !== false &&
    !transaction.isUserEvent('undo') &&
    !transaction.isUserEvent('redo');
  return isTyping ? { effects: setStepBefore.of(workspace.latestStep) } : null;
});

const restoreStep = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(setStepBefore))
    ? [setStepBefore.of(startState.field(stepBefore))]
    : [],
);

/** Who did each undo that the key has made, latest last. */
const undone: ('editor' | 'workspace')[] = [];

/** The skill that a workspace step changed, for the steps that changed only one. */
const skillOfStep = new Map<number, string | undefined>();
let hasTypedSinceStep = false;

library.subscribe(({ origin, before: [first, second] }) => {
  if (origin === 'typing' || origin === 'commit') hasTypedSinceStep = origin === 'typing';
  const step = workspace.latestStep;
  if (!skillOfStep.has(step)) skillOfStep.set(step, second ? undefined : first?.id);
});

/** Once there is typing, the key keeps to this skill, and stops at the text as it was opened. */
function isStepNext(state: EditorState): boolean {
  const isNewer = workspace.latestStep > state.field(stepBefore);
  if (!hasTypedSinceStep) return isNewer || undoDepth(state) === 0;
  return isNewer && skillOfStep.get(workspace.latestStep) === selection.skillId;
}

function undoLatest(view: EditorView): boolean {
  if (isStepNext(view.state) && workspace.undo()) undone.push('workspace');
  else if (undo(view)) undone.push('editor');
  return true;
}

function redoLatest(view: EditorView): boolean {
  const isRedone = undone.pop() === 'workspace' ? workspace.redo() || redo(view) : redo(view);
  if (!isRedone && !hasTypedSinceStep) workspace.redo();
  return true;
}

export const undoHistory = [
  history(),
  stepBefore,
  recordStep,
  restoreStep,
  EditorView.domEventHandlers({
    keydown(event, view) {
      const pressed = (shortcut: string) => matchesShortcut(event, shortcut);
      if (pressed('Mod+Z')) return undoLatest(view);
      return (pressed('Mod+Shift+Z') || pressed('Mod+Y')) && redoLatest(view);
    },
  }),
];
