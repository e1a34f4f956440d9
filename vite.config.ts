import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative URLs let the site be hosted under any path.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 2500 },
  // The workers import these lazily; found late, they would reload the dev page.
  optimizeDeps: { include: ['jszip', 'gpt-tokenizer/encoding/o200k_base'] },
  test: { include: ['tests/{unit,clients}/**/*.test.ts'], testTimeout: 60_000 },
});
