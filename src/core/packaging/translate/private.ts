import { credentialsOf } from '../../secrets/credentials';
import { withoutPrivateFiles } from '../../secrets/private-files';
import { spotIn } from '../spots';
import type { Step } from './draft';

/** Leaves out what never ships, and asks about each credential in the rest. It must come first. */
export const guardSecrets: Step = (draft) => {
  const { kept, leftOut } = withoutPrivateFiles(draft.copy.files);
  if (leftOut.length > 0) draft.copy = { ...draft.copy, files: kept };
  for (const entry of leftOut) draft.leftOut.push(entry);
  for (const folder of draft.copy.emptyFolders) {
    draft.leftOut.push({ path: `${folder}/`, reason: 'an empty folder', fileCount: 0 });
  }

  for (const file of kept) {
    for (const [index, { kind, preview, range }] of credentialsOf(file).entries()) {
      draft.ask(
        'credential',
        `${file.id}:${index}:${preview}`,
        `\`${preview}\` looks like ${kind}. Anyone who gets the package can use it.`,
        spotIn(draft.source, file.path, range),
      );
    }
  }
};
