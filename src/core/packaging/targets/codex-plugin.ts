import { asCode } from '../../shared/prose';
import type { InstallStep, Remark } from '../plan';
import { detailsOf, manifestOf, type Details } from '../plugin/details';
import { checkDirectorySkill, directoryRemarks } from '../plugin/directory';
import { CODEX_RESERVED_MARKETPLACE } from '../plugin/facts';
import { folderOf, jsonEntry, pluginPackage } from '../plugin/layout';
import { logoOf } from '../plugin/logo';
import { offerMcpDependencies } from '../translate/allowed-tools';
import { askAboutSafeguards, noteIgnoredKeys } from '../translate/claude-code-keys';
import { completeInterface } from '../translate/codex-interface';
import {
  confirmManualOnly,
  removeFrontmatterSwitch,
  setCodexSwitch,
} from '../translate/manual-only';
import { askAboutNestedManualOnly } from '../translate/nested';
import { joinWhenToUse } from '../translate/when-to-use';
import type { ExportTarget } from './target';

/** It never has a `plugin.json` at its root: with one, Codex cuts each skill short. */
export const codexPlugin: ExportTarget = {
  readers: () => ['codex'],

  steps: ({ forDirectory }) => [
    askAboutSafeguards('Codex'),
    noteIgnoredKeys(['codex']),
    joinWhenToUse(),
    setCodexSwitch,
    askAboutNestedManualOnly,
    removeFrontmatterSwitch,
    offerMcpDependencies,
    completeInterface({ forDirectory }),
    confirmManualOnly(['codex']),
    ...(forDirectory ? [checkDirectorySkill] : []),
  ],

  layOut(pairs, { plugin: given = {}, forDirectory }) {
    const plugin = detailsOf(pairs, given);
    const logo = logoOf(pairs, plugin.logo);
    const zip = pluginPackage('codex-plugin', plugin, pairs, [
      jsonEntry('.codex-plugin/plugin.json', codexManifestOf(plugin, logo?.path)),
      ...(forDirectory
        ? []
        : [jsonEntry('.agents/plugins/marketplace.json', marketplaceOf(plugin))]),
      ...(logo ? [logo] : []),
    ]);
    if (!forDirectory) {
      const install = installSteps(zip.fileName, plugin);
      return { plugin, packages: [zip], blockers: nameBlockers(plugin), install };
    }
    const text = `Upload ${asCode(zip.fileName)} in OpenAI's plugin submission form, as a skills-only plugin.`;
    const remarks = directoryRemarks({ plugin, given, pairs, logo, entries: zip.entries });
    return { plugin, packages: [zip], ...remarks, install: [{ text }] };
  },
};

function codexManifestOf(plugin: Details, logoPath: string | undefined) {
  const { displayName, shortDescription, longDescription, author, category } = plugin;
  return {
    ...manifestOf(plugin),
    skills: './skills/',
    interface: {
      displayName,
      shortDescription,
      longDescription,
      developerName: author,
      category,
      capabilities: [],
      defaultPrompt: [plugin.defaultPrompt],
      ...(logoPath && { logo: `./${logoPath}`, composerIcon: `./${logoPath}` }),
    },
  };
}

/** The source path `./` makes one folder both the marketplace and the plugin. */
function marketplaceOf(plugin: Details) {
  const source = { source: 'local', path: './' };
  return { name: marketplaceNameOf(plugin), plugins: [{ name: plugin.name, source }] };
}

/** Unlike a plugin's name, it takes no dots. */
function marketplaceNameOf(plugin: Details): string {
  return folderOf(plugin).replaceAll('.', '-');
}

function nameBlockers(plugin: Details): Remark[] {
  if (marketplaceNameOf(plugin).toLowerCase() !== CODEX_RESERVED_MARKETPLACE) return [];
  return [{ field: 'name', message: `Codex reserves the name \`${CODEX_RESERVED_MARKETPLACE}\`.` }];
}

function installSteps(fileName: string, plugin: Details): InstallStep[] {
  const folder = folderOf(plugin);
  return [
    {
      text: 'Unzip it where it can stay, and install it from there.',
      command: [
        `unzip ${fileName}`,
        `codex plugin marketplace add ./${folder}`,
        `codex plugin add ${folder}@${marketplaceNameOf(plugin)}`,
      ].join('\n'),
    },
    { text: `Call a skill as \`$${folder}:NAME\`. After a change, run the last command again.` },
  ];
}
