import { asCode } from '../../shared/prose';
import { stopOn } from '../check';
import type { InstallStep, Remark } from '../plan';
import { fieldSpot } from '../spots';
import { writeToolsOnOneLine } from '../translate/allowed-tools';
import { askAboutSafeguards, removeClaudeCodeKeys } from '../translate/claude-code-keys';
import { writeCompatibilityAsText } from '../translate/compatibility';
import { askAboutManualOnly } from '../translate/manual-only';
import { moveExtraKeys, writeMetadataAsText } from '../translate/metadata';
import { leaveOutPluginManifest, renameRefusedPaths } from '../translate/paths';
import { useLineFeeds } from '../translate/syntax';
import { joinWhenToUse } from '../translate/when-to-use';
import { entriesOf, fileStemOf, packageOf, type ExportTarget } from './target';

/** The upload may or may not refuse what these rules warn of, so no ready package has it. */
const DOUBTS = ['angle-brackets', 'invalid-yaml', 'duplicate-key', 'too-long', 'name-characters'];

export const claudeAi: ExportTarget = {
  packsSkillsApart: true,

  readers: () => ['claude-ai'],

  steps: () => [
    useLineFeeds,
    askAboutManualOnly('claude.ai'),
    askAboutSafeguards('claude.ai'),
    joinWhenToUse({ refusesAngleBrackets: true }),
    removeClaudeCodeKeys,
    writeToolsOnOneLine,
    writeCompatibilityAsText,
    writeMetadataAsText,
    moveExtraKeys,
    leaveOutPluginManifest,
    renameRefusedPaths,
    stopOn('claude-ai', ({ rule, severity }) => severity === 'warning' && DOUBTS.includes(rule)),
  ],

  layOut(pairs, { dotSkill = false }) {
    const counts = new Map<string, number>();
    const notes: Remark[] = [];
    const packages = pairs.map((pair) => {
      const stem = fileStemOf([pair]);
      const count = (counts.get(stem.toLowerCase()) ?? 0) + 1;
      counts.set(stem.toLowerCase(), count);
      // No stem holds a dot, so a numbered name is never another skill's.
      const fileName = `${stem}${count > 1 ? `.${count}` : ''}.${dotSkill ? 'skill' : 'zip'}`;
      if (count > 1) {
        const message = `Another skill has this name, so this one is saved as ${asCode(fileName)}. Rename it if you mean to upload both.`;
        notes.push({ message, spot: fieldSpot(pair.source, 'name') });
      }
      return packageOf(fileName, [pair], entriesOf([pair], ''));
    });
    const only = packages.length === 1 ? packages[0]?.fileName : undefined;
    return { packages, notes, install: installSteps(only, dotSkill) };
  },
};

function installSteps(fileName: string | undefined, dotSkill: boolean): InstallStep[] {
  const subject = fileName ? asCode(fileName) : 'each file';
  return [
    { text: `In claude.ai, open Customize > Skills and upload ${subject} without unzipping it.` },
    { text: 'The same file suits the Skills APIs of Anthropic and OpenAI.' },
    dotSkill
      ? {
          text: 'Gemini CLI installs it too.',
          command: `gemini skills install ./${fileName ?? 'NAME.skill'}`,
        }
      : { text: 'Gemini CLI installs it too, if it is saved as `.skill`.' },
  ];
}
