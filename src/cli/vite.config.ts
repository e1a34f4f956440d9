import { defineConfig } from 'vite';

// CommonJS, because Node starts it sooner than it starts modules.
const COMMONJS_MARKER = JSON.stringify({ type: 'commonjs' });

export default defineConfig({
  publicDir: false,
  // Everything is bundled, so the installed package has no dependencies to find or resolve.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    minify: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { 'skill-playground': 'src/cli/main.ts' },
      output: { format: 'cjs', entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
  plugins: [
    {
      name: 'mark-as-commonjs',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: COMMONJS_MARKER });
      },
    },
  ],
});
