import { expect, it, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Linux' });
const { commandFor } = await import('../../../src/ui/kit/command');

const COMMANDS = [
  { label: 'New file' },
  { label: 'Rename', shortcut: 'F2' },
  { label: 'Undo', shortcut: 'Mod+Z' },
];

it.each([
  ['a named key', { key: 'F2', code: 'F2' }, 'Rename'],
  ['a letter by its place on a Korean layout', { key: 'ㅋ', code: 'KeyZ', ctrlKey: true }, 'Undo'],
  ['nothing for a further modifier', { key: 'F2', code: 'F2', shiftKey: true }, undefined],
  ['nothing for a letter from an on-screen keyboard', { key: 'é', code: '' }, undefined],
])('finds %s', (_, pressed, label) => {
  const event = { ctrlKey: false, shiftKey: false, ...pressed };
  expect(commandFor(event, COMMANDS)?.label).toBe(label);
});
