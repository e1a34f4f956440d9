import { CLAUDE_CODE_FACTS } from './claude-code/facts';
import type { ClientFacts } from './client';
import { CODEX_FACTS } from './codex/facts';
import { COPILOT_FACTS } from './copilot-cli/facts';
import { GEMINI_FACTS } from './gemini-cli/facts';
import type { ClientId } from './ids';
import { OPENCODE_FACTS } from './opencode/facts';
import { REFERENCE_FACTS } from './reference/facts';

/** What is known about each modelled client, without the code that models it. */
export const CLIENT_FACTS: Readonly<Record<ClientId, ClientFacts>> = {
  'claude-code': CLAUDE_CODE_FACTS,
  codex: CODEX_FACTS,
  'copilot-cli': COPILOT_FACTS,
  'gemini-cli': GEMINI_FACTS,
  opencode: OPENCODE_FACTS,
  reference: REFERENCE_FACTS,
};
