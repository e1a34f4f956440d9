export const EXIT = {
  fine: 0,
  /** A skill is rejected by a target, or a package was refused. */
  refused: 1,
  /** The input or the arguments cannot be used. */
  unusable: 2,
} as const;
