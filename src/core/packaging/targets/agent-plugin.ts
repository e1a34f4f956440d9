import { CODEX_LIMITS } from '../../clients/codex/facts';
import { formatNumber } from '../../shared/format';
import { mainFileOf } from '../../skill/skill';
import type { Remark } from '../plan';
import { detailsOf, manifestOf } from '../plugin/details';
import { AGENT_PLUGIN_SCHEMA } from '../plugin/facts';
import { folderOf, jsonEntry, pluginPackage } from '../plugin/layout';
import { spotIn } from '../spots';
import { offerMcpDependencies, writeToolsOnOneLine } from '../translate/allowed-tools';
import { askAboutSafeguards, noteIgnoredKeys } from '../translate/claude-code-keys';
import { writeCompatibilityAsText } from '../translate/compatibility';
import type { Step } from '../translate/draft';
import { confirmManualOnly, setCodexSwitch, setFrontmatterSwitch } from '../translate/manual-only';
import { moveExtraKeys, writeMetadataAsText } from '../translate/metadata';
import { joinWhenToUse } from '../translate/when-to-use';
import type { ExportTarget } from './target';

const CLIENTS = ['codex', 'copilot-cli'] as const;
const CODEX_CUT = `${formatNumber(CODEX_LIMITS.portablePluginBytes)} bytes`;

export const agentPlugin: ExportTarget = {
  // The format tells a client to skip any skill that breaks the specification.
  readers: () => ['spec', ...CLIENTS],

  steps: () => [
    askAboutSafeguards('Codex or Copilot'),
    noteIgnoredKeys(CLIENTS),
    joinWhenToUse(),
    setFrontmatterSwitch,
    setCodexSwitch,
    offerMcpDependencies,
    writeToolsOnOneLine,
    writeCompatibilityAsText,
    writeMetadataAsText,
    moveExtraKeys,
    warnOfCodexCut,
    confirmManualOnly(CLIENTS),
  ],

  layOut(pairs, options) {
    const plugin = detailsOf(pairs, options.plugin);
    const manifest = { $schema: AGENT_PLUGIN_SCHEMA, ...manifestOf(plugin) };
    const zip = pluginPackage('agent-plugin', plugin, pairs, [jsonEntry('plugin.json', manifest)]);
    const message = `In this format Codex gives the model only the first ${CODEX_CUT} of each SKILL.md. A Codex plugin has no such cut.`;
    return {
      plugin,
      packages: [zip],
      blockers: nameBlockers(plugin.name),
      notes: [{ message }],
      install: [
        {
          text: 'Unzip it, as clients install the folder. For Copilot CLI:',
          command: `unzip ${zip.fileName}\ncopilot plugin install ./${folderOf(plugin)}`,
        },
        { text: 'To share it, publish that folder as a repository or list it in a marketplace.' },
      ],
    };
  },
};

const warnOfCodexCut: Step = (draft) => {
  const size = mainFileOf(draft.copy)?.bytes.length ?? 0;
  if (size <= CODEX_LIMITS.portablePluginBytes) return;
  const message = `SKILL.md has ${formatNumber(size)} bytes, and Codex will cut it at ${CODEX_CUT} without telling the model.`;
  draft.notes.push({ message, spot: spotIn(draft.source) });
};

function nameBlockers(name: string): Remark[] {
  if (!/[A-Z_]|--/.test(name)) return [];
  return [{ field: 'name', message: "An Agent Plugin's name has no capitals, `_` or `--`." }];
}
