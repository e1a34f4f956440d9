import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const SELECTION = 'color-mix(in srgb, var(--accent) 24%, transparent)';

const frame = EditorView.theme({
  '&': { flex: '1', minWidth: '0', minHeight: '0' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    flex: '1',
    font: 'var(--text-base) / 1.7 var(--font-mono)',
    fontVariantLigatures: 'none',
  },
  '.cm-content': { padding: '0.625rem 0 3rem' },
  '.cm-line': { padding: '0 1rem 0 0.375rem' },
  '.cm-gutters': { border: '0', background: 'var(--surface)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.5rem', padding: '0 0.5rem' },
  '.cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--accent)', fontWeight: '700' },
  '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
  '.cm-selectionBackground': { background: 'var(--surface-hover)' },
  '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: SELECTION,
  },
  '&.cm-focused .cm-matchingBracket': {
    background: 'none',
    outline: '1px solid var(--border-strong)',
  },
  '&.cm-focused .cm-nonmatchingBracket': { background: 'none' },
  '.cm-specialChar': { color: 'var(--error)' },
});

/** Red and amber are left to findings and cuts. */
const colours = HighlightStyle.define([
  { tag: [tags.definition(tags.propertyName), tags.link, tags.url], color: 'var(--accent)' },
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.comment, tags.meta, tags.contentSeparator], color: 'var(--text-muted)' },
  { tag: [tags.keyword, tags.bool, tags.null, tags.number], color: 'light-dark(#6b3fb5, #c4a9f5)' },
  { tag: [tags.string, tags.monospace], color: 'light-dark(#1f569c, #9cc3f5)' },
]);

export const theme = [frame, syntaxHighlighting(colours)];
