import { PLUGIN_MANIFEST } from '../../clients/claude-ai/facts';
import { fieldAt } from '../../fields/field';
import { FRONTMATTER_FIELDS } from '../../fields/frontmatter';
import { listOf } from '../../shared/format';
import { asCode } from '../../shared/prose';
import { stopOn } from '../check';
import type { Remark } from '../plan';
import { detailsOf, manifestOf } from '../plugin/details';
import { CLAUDE_PLUGIN_LIMITS, CLAUDE_RESERVED_PREFIX } from '../plugin/facts';
import { folderOf, jsonEntry, pluginPackage, sizeBlockers } from '../plugin/layout';
import type { Step } from '../translate/draft';
import { confirmManualOnly, setFrontmatterSwitch } from '../translate/manual-only';
import { leaveOutPluginManifest, renameRefusedPaths } from '../translate/paths';
import { notePluginFile } from '../translate/plugin-variables';
import { isSet } from '../translate/values';
import type { ExportTarget } from './target';

/** The rules for a skill's upload that are known to hold inside a plugin too. */
const PLUGIN_RULES = ['angle-brackets', 'refused-file', 'invalid-yaml', 'wrong-type'];

export const claudePlugin: ExportTarget = {
  readers: () => ['claude-code'],

  // In a plugin, Claude Code reserves no name and takes no description from the body.
  waivedRules: ['reserved-name', 'missing-field'],

  steps: () => [
    setFrontmatterSwitch,
    leaveOutPluginManifest,
    renameRefusedPaths,
    stopOn(
      'claude-ai',
      ({ rule, severity }) => severity === 'error' && PLUGIN_RULES.includes(rule),
    ),
    refuseUnknownShell,
    noteUnlisted,
    notePluginFile,
    confirmManualOnly(['claude-code', 'claude-ai']),
  ],

  layOut(pairs, options) {
    const plugin = detailsOf(pairs, options.plugin);
    const { name, description, author } = plugin;
    const folder = folderOf(plugin);
    // Claude Code reserves some plain names, such as `agent-skills`, for its own marketplaces.
    const marketplace = `${folder}-local`;
    const plugins = [{ name, source: './', description }];
    const zip = pluginPackage('claude-plugin', plugin, pairs, [
      jsonEntry(PLUGIN_MANIFEST, manifestOf(plugin)),
      jsonEntry('.claude-plugin/marketplace.json', {
        name: marketplace,
        description,
        owner: { name: author },
        plugins,
      }),
    ]);
    return {
      plugin,
      packages: [zip],
      blockers: [
        ...nameBlockers(name),
        ...sizeBlockers(zip.entries, CLAUDE_PLUGIN_LIMITS, 'claude.ai'),
      ],
      install: [
        { text: `In claude.ai, open Customize > Plugins and upload ${asCode(zip.fileName)}.` },
        {
          text: 'For Claude Code, unzip it where it can stay, and install it from there.',
          command: [
            `unzip ${zip.fileName}`,
            `claude plugin marketplace add ./${folder}`,
            `claude plugin install ${folder}@${marketplace}`,
          ].join('\n'),
        },
      ],
    };
  },
};

const refuseUnknownShell: Step = (draft) => {
  const shell = draft.frontmatter?.values.shell;
  const known = fieldAt(FRONTMATTER_FIELDS, ['shell'])?.values ?? [];
  if (!isSet(shell) || known.some((it) => it === shell)) return;
  const message = `Claude's plugin checks refuse any \`shell\` but ${listOf(known.map(asCode))}.`;
  draft.blockers.push({ message, spot: draft.spotOf('shell') });
};

const noteUnlisted: Step = (draft) => {
  if (['description', 'when_to_use'].some((key) => isSet(draft.frontmatter?.values[key]))) return;
  const message =
    "Claude Code does not list a plugin's skill that has no `description`, so the model will not know of it. Write one.";
  draft.notes.push({ message, spot: draft.spotOf('description') });
};

function nameBlockers(name: string): Remark[] {
  const prefix = CLAUDE_RESERVED_PREFIX.exec(name)?.[0];
  if (!prefix) return [];
  return [
    { field: 'name', message: `Claude refuses a plugin whose name starts with \`${prefix}\`.` },
  ];
}
