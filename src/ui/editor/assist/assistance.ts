import { autocompletion } from '@codemirror/autocomplete';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { keymap, tooltips } from '@codemirror/view';
import { descriptionCount } from './count';
import { completeField } from './field-completion';
import { fieldHover } from './field-hover';
import { findings } from './findings';
import { links } from './links';
import { markers } from './markers';
import { completePath } from './path-completion';
import { theme } from './theme';

export { splicesBetween } from '../../../core/authoring/difference';

/** What the editor knows about skills. It loads once typing already works. */
export const assistance: Extension = [
  findings,
  markers,
  descriptionCount,
  fieldHover,
  links,
  autocompletion({ override: [completeField, completePath], icons: false }),
  search({ top: true }),
  highlightSelectionMatches({ minSelectionLength: 3 }),
  keymap.of(searchKeymap),
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
  theme,
];
