import { defineConfig, Visitor, type Plugin } from 'vite';

// CommonJS, because Node starts it sooner than it starts modules.
const COMMONJS_MARKER = JSON.stringify({ type: 'commonjs' });

/**
 * In Node 20, each object made by `{ ...a, b }` has a hidden class of its own, which slows all code
 * that reads it. js-yaml keeps its whole state in one. `{ ...null, ...a, b }` means the same and
 * shares its class. This runs last, since the minifier would take it out again.
 */
const stableShapes: Plugin = {
  name: 'stable-shapes',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      const cuts = [0];
      new Visitor({
        ObjectExpression({ properties: [first, second] }) {
          if (first?.type === 'SpreadElement' && second) cuts.push(first.start);
        },
      }).visit(this.parse(chunk.code));
      const pieces = cuts.map((from, index) => chunk.code.slice(from, cuts[index + 1]));
      chunk.code = pieces.join('...null,');
    }
  },
};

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
    stableShapes,
    {
      name: 'mark-as-commonjs',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: COMMONJS_MARKER });
      },
    },
  ],
});
