import { format } from 'prettier';

const INTRODUCTION = `# Rules

Each skill gets a verdict from eight targets, and findings that explain the verdicts. This page is
generated from the rules by \`npx vitest run rules -u\`.

## Verdicts

| Verdict | Meaning |
| - | - |
| \`ok\` | The target takes the folder as its author meant it, perhaps after repairing it. |
| \`changed\` | It loads, but the model gets something other than what the author meant. |
| \`rejected\` | The target skips the skill or refuses the upload, or the specification forbids it. |
| \`unknown\` | The evidence does not settle it. |

Claude Code, Codex, Copilot CLI, Gemini CLI and OpenCode are [measured](clients.md). The verdicts of
the specification, claude.ai and Antigravity rest on their documentation and on users' reports: no
upload has been tried, and Antigravity has not been run.

- The specification gives \`unknown\` where its text is silent and its validators fail or differ: a
  byte-order mark, a name outside ASCII, a bare number as a name. Keys of your own are \`ok\`.
- claude.ai gives \`unknown\` where only Anthropic's local checker objects, as with a lone \`>\`, and
  where the uploader's handling is not published, as with a list in \`allowed-tools\`. CRLF is \`ok\`
  and lengths are in code points, as in that checker.
- Antigravity gives \`unknown\` for broken YAML. One user reports that it drops such a skill.

## Findings

One cause is one finding, which names each chosen target that it affects. It is an \`error\` if one of
them rejects the skill, a \`warning\` if something is lost, broken or unknown, and \`info\` if it is
advice or all of them repair it. The tables give the worst that each rule can be. A rule lists at
most 50 findings for a skill, and a rule that fails becomes one warning.

A fix is safe if it cannot change meaning. **Fix all** and \`check --fix\` apply only those. No fix
rewrites prose. Where the last column says so, [export](export.md) applies the rule's safe fixes to
its copy.
`;

const rowOf = ({ id, severity, finds, fix = '', appliesOnExport }) =>
  `| \`${id}\` | ${severity} | ${finds} | ${fix} | ${appliesOnExport ? 'yes' : ''} |`;

/** The text of docs/rules.md. */
export function ruleReference(groups) {
  const sections = Object.entries(groups).map(([title, rules]) =>
    [
      `### ${title}\n`,
      '| Rule | Severity | Finds | Fix | On export |',
      '| - | - | - | - | - |',
      ...rules.map(rowOf),
    ].join('\n'),
  );
  return format([INTRODUCTION, ...sections].join('\n\n'), { parser: 'markdown' });
}
