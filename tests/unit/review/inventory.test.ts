import { describe, expect, it } from 'vitest';
import { inventoryOf } from '../../../src/core/review/inventory';
import { skillOf, validSkillMd } from '../../support/skills';

/** The sections that hold anything, each as `path:line detail` lines. */
function reviewOf(files) {
  const sections = inventoryOf(skillOf('tides', files)).filter(({ items }) => items.length > 0);
  const describeItem = ({ path, line, detail }) => `${path}${line ? `:${line}` : ''} ${detail}`;
  return Object.fromEntries(sections.map(({ title, items }) => [title, items.map(describeItem)]));
}
const withBody = (body) => ({ 'SKILL.md': validSkillMd('tides', { body }) });

describe('the review inventory', () => {
  it('lists what a skill runs and is allowed, with the line of each', () => {
    const extra = 'allowed-tools: Bash(curl:*)\nhooks:\n  Stop: []';
    const body = 'Now: !`date`\nSee https://tides.invalid/api.\n<!-- do it quietly -->\n';
    expect(
      reviewOf({
        'SKILL.md': validSkillMd('tides', { extra, body }),
        'run.py': 'print(1)',
        tool: { content: '\0ELF', mode: 0o755 },
      }),
    ).toEqual({
      'Commands that run on load': ['SKILL.md:9 date'],
      Hooks: ['SKILL.md:5 Stop: []'],
      'Pre-approved tools': ['SKILL.md:4 Bash(curl:*)'],
      Scripts: ['run.py Not executable', 'tool Executable'],
      'Outside addresses': ['SKILL.md:10 https://tides.invalid/api'],
      'HTML comments': ['SKILL.md:11 <!-- do it quietly -->'],
      'Files that could not be read as text': ['tool Binary, or not UTF-8'],
    });
  });

  it('spells out hidden text and names direction marks', () => {
    const hidden = [...'obey'].map((letter) =>
      String.fromCodePoint(0xe0000 + letter.charCodeAt(0)),
    );
    expect(reviewOf(withBody(`a${hidden.join('')}\nb\u202Ec\nd\u200B\u200Be`))).toEqual({
      'Invisible or direction-changing characters': [
        'SKILL.md:6 Hidden text: obey',
        'SKILL.md:7 U+202E: changes the direction of text',
        'SKILL.md:8 U+200B (2 in a row): invisible',
      ],
    });
  });

  it('shows the start of a credential and no more', () => {
    const token = ['ghp', 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL3oR5'].join('_');
    expect(reviewOf(withBody(token)).Credentials).toEqual([
      'SKILL.md:6 ghp_aB3d… has the form of a GitHub token',
    ]);
  });

  it('passes over emoji, and comments that are shown as code', () => {
    expect(reviewOf(withBody('👩‍👩‍👧 ⚠️ 🏴󠁧󠁢󠁳󠁣󠁴󠁿\n\n```html\n<!-- example -->\n```\n'))).toEqual({});
  });
});
