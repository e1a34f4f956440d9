/** Why an upload fails, besides the causes that all clients share. */
export type UploadCause =
  | { kind: 'refused-field'; field: string }
  | { kind: 'reserved-word'; word: string }
  | { kind: 'angle-brackets' }
  | { kind: 'too-many-files'; count: number; limit: number }
  | { kind: 'too-many-bytes'; limit: number }
  | { kind: 'path-characters'; paths: readonly string[] }
  /** A zip or a plugin manifest. */
  | { kind: 'refused-file'; path: string };
