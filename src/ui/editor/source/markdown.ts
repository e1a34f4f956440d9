import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import {
  Language,
  LanguageSupport,
  ParseContext,
  type LanguageDescription,
} from '@codemirror/language';
import { Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { MarkdownParser, parseCode } from '@lezer/markdown';

/** Not `markdown()`, which brings the HTML, CSS and JavaScript languages with it. */
export function markdownWithFrontmatter(
  languageNamed: (name: string) => LanguageDescription | null,
): LanguageSupport {
  const codeParser = (info: string) => {
    const language = languageNamed(info.split(/\s/, 1).join(''));
    if (!language) return null;
    return language.support?.language.parser ?? ParseContext.getSkippingParser(language.load());
  };
  const base = markdownLanguage.parser;
  const parser = base instanceof MarkdownParser ? base.configure(parseCode({ codeParser })) : base;
  const continueLists = Prec.high(keymap.of(markdownKeymap));
  const content = new LanguageSupport(new Language(markdownLanguage.data, parser), continueLists);
  return yamlFrontmatter({ content });
}
