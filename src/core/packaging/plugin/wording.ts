const LONGEST_SUMMARY = 120;

/** `release-notes` as `Release notes`. */
export function titleOf(name: string): string {
  const words = name.replace(/[-_.]+/g, ' ').trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The start of a description, to stand in for a summary that the author has not written. */
export function firstSentenceOf(text: string): string {
  const [sentence = ''] = text.trim().split(/(?<=\p{Sentence_Terminal})\s|\n/u, 1);
  return shortened(sentence, LONGEST_SUMMARY);
}

/** At most `limit` code points, the last of which is `…` if anything was cut. */
export function shortened(text: string, limit: number): string {
  const characters = [...text];
  return characters.length <= limit ? text : `${characters.slice(0, limit - 1).join('')}…`;
}
