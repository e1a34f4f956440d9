import type { Command } from '../kit/command';

export const storageCommands = (): Command[] => [];
