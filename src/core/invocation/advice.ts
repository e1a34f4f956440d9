/** The sizes that the specification advises. No client enforces them. */
export const ADVICE = { listingTokens: 100, bodyTokens: 5000, lines: 500 } as const;
