/** What a state means. Each tone has a shape as well as a colour. */
export type Tone = 'ok' | 'warning' | 'error' | 'info' | 'unknown';
