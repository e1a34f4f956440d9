import { createFile, createSkill, OPENAI_YAML, SKILL_FILE, type Skill } from '../skill/skill';

/** A short skill to begin from, with nothing in it to fix. */
export interface Starter {
  readonly label: string;
  readonly name: string;
  readonly files: (name: string) => Readonly<Record<string, string>>;
}

const PLAIN: Starter = {
  label: 'Plain skill',
  name: 'meeting-recap',
  files: (name) => ({
    [SKILL_FILE]: `---
name: ${name}
description: Turns meeting notes or a transcript into a short recap with decisions, owners and dates. Use when asked to sum up a meeting or to list its action items.
---

# Meeting recap

1. Read all of the notes before writing anything.
2. List each decision in one line, with its reason.
3. List each action with its owner and date. Mark what has neither.
4. End with the questions that are still open.

Keep the recap to one screen.
`,
  }),
};

const WITH_FILES: Starter = {
  label: 'Skill with references and a script',
  name: 'release-notes',
  files: (name) => ({
    [SKILL_FILE]: `---
name: ${name}
description: Turns the commits since the last tag into release notes, grouped by feature, fix and breaking change. Use when asked for a changelog or when a version is about to ship.
---

# Release notes

1. Run \`scripts/commits.sh\` to list what changed since the last tag.
2. Group and word the changes as [the style guide](references/style.md) says.
3. Put breaking changes first, each with its upgrade step.
`,
    'references/style.md': `# Style of release notes

- Use three groups, in this order: Breaking, Added, Fixed.
- Give each change one line that says what the user can now do.
- Leave out changes that no user can notice.
`,
    'scripts/commits.sh': `#!/bin/sh
# Lists the commits since the last tag, or all of them if there is no tag.
set -eu
tag=$(git describe --tags --abbrev=0 2>/dev/null || true)
git log --no-merges --format='- %s' "\${tag:+$tag..}HEAD"
`,
  }),
};

const MANUAL_ONLY: Starter = {
  label: 'Manual-only skill',
  name: 'publish-release',
  files: (name) => ({
    [SKILL_FILE]: `---
name: ${name}
description: Tags and publishes the current version after a last check. Use only when the user asks to publish.
disable-model-invocation: true
---

# Publish a release

1. Check that the working tree is clean and that the tests pass.
2. Show the version and its changes, and wait for a yes.
3. Tag the commit and push the tag.
`,
    [OPENAI_YAML]: `policy:
  allow_implicit_invocation: false
`,
  }),
};

export const STARTERS = [PLAIN, WITH_FILES, MANUAL_ONLY] as const;

export function skillFromStarter(starter: Starter, name = starter.name): Skill {
  const files = Object.entries(starter.files(name)).map(([path, text]) =>
    createFile(path, text, text.startsWith('#!') ? 0o755 : undefined),
  );
  return createSkill(name, files);
}

/** The skill that a new workspace opens on. */
export function exampleSkill(): Skill {
  return skillFromStarter(WITH_FILES);
}
