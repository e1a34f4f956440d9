import { fieldOf } from '../../yaml/view';
import type { Step } from './draft';
import { isSet, plainTextOf } from './values';

const KEY = 'compatibility';

/** Authors often write a list of products here, and the specification wants one text. */
export const writeCompatibilityAsText: Step = (draft) => {
  const field = draft.frontmatter && fieldOf(draft.frontmatter, KEY);
  if (!field || (typeof field.value === 'string' && field.value !== '')) return;
  if (isSet(field.value)) {
    draft.setField([KEY], plainTextOf(field));
    draft.changes.push(`Wrote \`${KEY}\` as text, which is all that it may hold.`);
  } else {
    draft.removeFields([KEY]);
    draft.changes.push(`Removed \`${KEY}\`, which is empty.`);
  }
};
