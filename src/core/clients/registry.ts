import { listForClaudeCode } from './claude-code/list';
import { loadForClaudeCode } from './claude-code/load';
import type { Client } from './client';
import { listForCodex } from './codex/list';
import { CODEX_LOADER } from './codex/load';
import { listForCopilot } from './copilot-cli/list';
import { COPILOT_LOADER } from './copilot-cli/load';
import { CLIENT_FACTS } from './facts';
import { listForGemini } from './gemini-cli/list';
import { GEMINI_LOADER } from './gemini-cli/load';
import type { ClientId } from './ids';
import { listForOpenCode } from './opencode/list';
import { OPENCODE_LOADER } from './opencode/load';
import { listForReference } from './reference/list';
import { REFERENCE_LOADER } from './reference/load';

function client(id: ClientId, load: Client['load'], list: Client['list']): Client {
  return { facts: CLIENT_FACTS[id], load, list };
}

/** The model of each client whose listing has been observed. */
export const CLIENTS: Readonly<Record<ClientId, Client>> = {
  'claude-code': client('claude-code', loadForClaudeCode, listForClaudeCode),
  codex: client('codex', CODEX_LOADER.load, listForCodex),
  'copilot-cli': client('copilot-cli', COPILOT_LOADER.load, listForCopilot),
  'gemini-cli': client('gemini-cli', GEMINI_LOADER.load, listForGemini),
  opencode: client('opencode', OPENCODE_LOADER.load, listForOpenCode),
  reference: client('reference', REFERENCE_LOADER.load, listForReference),
};
