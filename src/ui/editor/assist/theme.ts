import { EditorView } from '@codemirror/view';

const SMALL_PRINT = 'var(--text-small) / 1.5 var(--font-sans)';

/** Each severity has a line of its own kind, as well as a colour. */
const underline = (line: string) => ({
  backgroundImage: 'none',
  textDecoration: `underline ${line}`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

export const theme = EditorView.theme({
  '.cm-lintRange-error': underline('wavy 1px var(--error)'),
  '.cm-lintRange-warning': underline('dashed 1.5px var(--warning)'),
  '.cm-lintRange-info': underline('dotted 1.5px var(--text-muted)'),
  '.cm-diagnostic': {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '0.375rem',
    padding: '0.5rem 0.625rem',
  },
  '.cm-diagnosticText': { width: '100%' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--error)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--warning)' },
  '.cm-diagnostic-info': { borderLeft: '3px solid var(--border-strong)' },
  '.cm-diagnosticAction, .cm-button': {
    margin: '0',
    padding: '0.125rem 0.5rem',
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface-raised)',
    color: 'var(--text)',
    font: SMALL_PRINT,
    '&:hover, &:active': { background: 'var(--surface-hover)' },
  },

  '.cm-line[data-count]::after': {
    content: 'attr(data-count)',
    marginLeft: '0.75rem',
    color: 'var(--text-muted)',
    font: SMALL_PRINT,
    whiteSpace: 'nowrap',
  },
  '.cm-line.cm-too-long::after': { color: 'var(--error)', fontWeight: '600' },
  '.cm-lost': { background: 'color-mix(in srgb, light-dark(#f0a830, #c88a20) 20%, transparent)' },
  '.cm-cut': {
    margin: '0 2px',
    padding: '1px 0.375rem',
    borderRadius: '4px',
    background: 'var(--warning)',
    color: 'var(--surface)',
    font: `500 ${SMALL_PRINT}`,
  },
  '.cm-compaction': {
    display: 'block',
    padding: '0.125rem 0.375rem',
    borderBottom: '1px dashed',
    background: 'var(--warning-soft)',
    color: 'var(--warning)',
    font: SMALL_PRINT,
  },

  '.cm-tooltip': {
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface-raised)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip-hover, .cm-tooltip-lint': { maxWidth: 'min(28rem, 90vw)', overflow: 'auto' },
  '.cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--border)' },
  '.cm-card': { display: 'grid', gap: '0.25rem', padding: '0.5rem 0.625rem' },
  '.cm-tooltip.cm-completionInfo': { width: '17rem', padding: '0' },
  // With no room beside the list, the library would lay the explanation over the other choices.
  '.cm-tooltip-below > .cm-completionInfo[class*=narrow]': {
    inset: 'calc(100% + 0.25rem) auto auto 0 !important',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    maxWidth: 'min(24rem, 90vw)',
    maxHeight: '14rem',
    padding: '0.25rem',
    fontFamily: 'var(--font-mono)',
    '& > li': { padding: '0.25rem 0.375rem', borderRadius: '4px' },
    '& > li[aria-selected]': { background: 'var(--accent-soft)', color: 'inherit' },
  },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': { marginLeft: '0.75rem', color: 'var(--text-muted)', font: SMALL_PRINT },

  '.cm-panels': {
    zIndex: '1',
    borderColor: 'var(--border)',
    background: 'var(--surface-sunken)',
    color: 'inherit',
  },
  '.cm-panel.cm-search': {
    padding: '0.25rem 2rem 0.25rem 1rem',
    '& label': { fontSize: 'var(--text-small)', whiteSpace: 'nowrap' },
    '& [type=checkbox]': { verticalAlign: 'middle' },
    '& [name=close]': { top: '0.375rem', width: '1.5rem', fontSize: '1rem' },
  },
  '.cm-textfield': {
    borderColor: 'var(--border-strong)',
    background: 'var(--surface)',
    fontSize: 'inherit',
  },
  '.cm-searchMatch, .cm-selectionMatch': {
    background: 'color-mix(in srgb, var(--accent) 14%, transparent)',
  },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
});
