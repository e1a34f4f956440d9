import {
  indentUnit,
  LanguageDescription,
  LanguageSupport,
  StreamLanguage,
} from '@codemirror/language';

const CODE_LANGUAGES = [
  LanguageDescription.of({
    name: 'yaml',
    alias: ['yml'],
    extensions: ['yaml', 'yml'],
    load: async () => (await import('@codemirror/lang-yaml')).yaml(),
  }),
  LanguageDescription.of({
    name: 'json',
    extensions: ['json', 'jsonl', 'ipynb'],
    load: async () => (await import('@codemirror/lang-json')).json(),
  }),
  LanguageDescription.of({
    name: 'python',
    alias: ['py'],
    extensions: ['py'],
    load: async () => {
      const { language, support } = (await import('@codemirror/lang-python')).python();
      return new LanguageSupport(language, [support, indentUnit.of('    ')]);
    },
  }),
  LanguageDescription.of({
    name: 'shell',
    alias: ['sh', 'bash', 'zsh'],
    extensions: ['sh', 'bash', 'zsh'],
    load: async () => {
      const { shell } = await import('@codemirror/legacy-modes/mode/shell');
      return new LanguageSupport(StreamLanguage.define(shell));
    },
  }),
  LanguageDescription.of({
    name: 'javascript',
    alias: ['js', 'jsx', 'node'],
    extensions: ['js', 'mjs', 'cjs', 'jsx'],
    load: async () => (await import('@codemirror/lang-javascript')).javascript({ jsx: true }),
  }),
  LanguageDescription.of({
    name: 'typescript',
    alias: ['ts', 'tsx'],
    extensions: ['ts', 'mts', 'tsx'],
    load: async () =>
      (await import('@codemirror/lang-javascript')).javascript({ jsx: true, typescript: true }),
  }),
];

const named = (name: string) => LanguageDescription.matchLanguageName(CODE_LANGUAGES, name, false);

export const MARKDOWN = LanguageDescription.of({
  name: 'markdown',
  extensions: ['md', 'markdown', 'mdx'],
  load: async () => (await import('./markdown')).markdownWithFrontmatter(named),
});

/** By the file's extension, or else by the interpreter that its first line names. */
export function languageFor(path: string, firstLine = ''): LanguageDescription | null {
  const interpreter = /^#!.{0,100}?\b(python|node|(?:ba|z)?sh)/.exec(firstLine)?.[1] ?? '';
  const byName = LanguageDescription.matchFilename(
    [MARKDOWN, ...CODE_LANGUAGES],
    path.toLowerCase(),
  );
  return byName ?? named(interpreter);
}
