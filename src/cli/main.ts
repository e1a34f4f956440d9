#!/usr/bin/env node
import Module from 'node:module';

// From version 22, Node can keep compiled code between runs. It covers what is loaded afterwards.
const runtime: typeof Module & { enableCompileCache?: () => void } = Module;
runtime.enableCompileCache?.();

void import('./program').then(({ run }) => run());
