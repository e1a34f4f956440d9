import { CLAUDE_CODE_CONTROLS } from '../../core/clients/claude-code/facts';
import type { Control } from '../../core/clients/client';
import { CODEX_CONTROLS } from '../../core/clients/codex/facts';
import type { ClientId } from '../../core/clients/ids';

/** The setting that changes a client's listing most, which is always in view. */
export const MAIN_CONTROLS: Partial<Record<ClientId, Control>> = {
  'claude-code': CLAUDE_CODE_CONTROLS.model,
  codex: CODEX_CONTROLS.descriptions,
};
