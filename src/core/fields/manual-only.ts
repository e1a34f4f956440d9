// The two switches that keep a skill from the model. Each vendor reads only its own.

/** In the frontmatter, where `true` is manual-only. */
export const MANUAL_ONLY_KEY = 'disable-model-invocation';

/** In agents/openai.yaml, where `false` is manual-only. */
export const CODEX_POLICY_PATH = ['policy', 'allow_implicit_invocation'] as const;
