import type { Command } from '../kit/command';

export const importCommands = (): Command[] => [];
export const diskCommands = (): Command[] => [];
