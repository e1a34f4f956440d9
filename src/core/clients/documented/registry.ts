import { ANTIGRAVITY } from './antigravity';
import { CHATGPT } from './chatgpt';
import { CLAUDE_AI } from './claude-ai';
import { CURSOR } from './cursor';
import { VS_CODE } from './vs-code';

export const DOCUMENTED_CLIENTS = [ANTIGRAVITY, CLAUDE_AI, CHATGPT, CURSOR, VS_CODE] as const;
