const KB = 1000;
const MB = 1000 * KB;

/** The app's own limits. A client's limits are in its facts. */
export const LIMITS = {
  importEntries: 60_000,
  importBytes: 512 * MB,
  pathSegments: 40,
  editableBytes: 5 * 1024 * 1024,
  frontmatterLength: 256 * KB,
  yamlAliases: 100,
  shareLinkLength: 32_000,
  shareLinkBytes: 5 * MB,
} as const;
