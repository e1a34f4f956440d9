/** How a fact about a client is known. */
export type Evidence =
  | { readonly kind: 'measured'; readonly client: string; readonly version: string }
  | { readonly kind: 'documented'; readonly by: string; readonly url: string }
  | { readonly kind: 'reported'; readonly about: string; readonly url?: string };

export function describeEvidence(evidence: Evidence): string {
  switch (evidence.kind) {
    case 'measured':
      return `measured on ${evidence.client} ${evidence.version}`;
    case 'documented':
      return `documented by ${evidence.by}`;
    case 'reported':
      return `reported by users of ${evidence.about}`;
  }
}
