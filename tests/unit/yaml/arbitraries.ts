import fc from 'fast-check';

export const seeded = (numRuns) => ({ seed: 1, numRuns });

const PIECES = [
  ...['word', 'yes', 'null', '1.10', '1:30', '2020-01-02', '조석', '😀', '---', ': ', ' #'],
  ...' \n\t"\'\\-[]{},&*!|>%@`?~=\u0085\u2028',
];

/** Text made of what YAML gives a meaning to. */
export const awkwardText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 });
