import { EditorView, ViewPlugin } from '@codemirror/view';

/** A new finding makes its pane grow, which must not cover the line that is being typed. */
export const cursorInView = ViewPlugin.define((view) => {
  let bottom = 0;
  const observer = new ResizeObserver(() => {
    const before = bottom;
    bottom = view.scrollDOM.getBoundingClientRect().bottom;
    if (bottom >= before || !view.hasFocus) return;
    const { head } = view.state.selection.main;
    const cursor = view.coordsAtPos(head);
    if (cursor && cursor.top < before && cursor.bottom > bottom) {
      view.dispatch({ effects: EditorView.scrollIntoView(head) });
    }
  });
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});
