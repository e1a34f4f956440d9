import { createFile } from '../../src/core/skill/skill';
import { skillOf } from './skills';

// What the files in tests/fixtures hold. Like them, this never changes.

const SKILL_MD =
  '\uFEFF---\r\nname: tides\r\ndescription: 물때표를 만듭니다. Use when asked about the tide.\r\n---\r\n\r\nSee [units](../units.md).';

export const FROZEN_SKILL = {
  ...skillOf('tides', {
    'SKILL.md': SKILL_MD,
    '.env': 'HARBOUR=Incheon\n',
    'assets/moon.bin': new Uint8Array([0, 255, 10, 13, 128]),
    'scripts/tide.sh': { content: '#!/bin/sh\necho high\n', mode: 0o755 },
  }),
  id: 'frozen-skill-001',
  emptyFolders: ['references'],
  outsideFiles: [createFile('../units.md', 'Metres.\n')],
};

const named = (id, folder, body) => ({
  ...skillOf(folder, {
    'SKILL.md': `---\nname: ${folder}\ndescription: Makes tables.\n---\n\n${body}`,
  }),
  id,
});

export const FROZEN_WORKSPACE = {
  skills: [
    { skill: FROZEN_SKILL },
    { skill: named('frozen-skill-002', 'tides', '# A namesake\n') },
    { skill: named('frozen-skill-003', 'moons', '# Deleted\n'), removedAt: 1_798_761_600_000 },
  ],
  settings: {
    targets: ['spec', 'claude-code', 'codex'],
    standIns: 40,
    clients: { codex: { descriptions: true } },
    placements: { 'frozen-skill-002': { scope: 'personal', usage: { count: 3, daysAgo: 2 } } },
    plugin: { name: 'harbour', version: '1.2.0' },
    export: { target: 'codex-plugin', forDirectory: true },
  },
};
