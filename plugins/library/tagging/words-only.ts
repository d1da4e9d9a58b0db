import type { Context, Corpus } from '../../../src/sdk'

/** Tells the user that a tagger leaves a corpus's further features unused, if it has any. */
export function noteWordsOnly(tagger: string, { features }: Corpus, context: Context): void {
  const unused = features.slice(1).map(({ name }) => name)
  if (unused.length > 0)
    context.note(`${tagger} reads only the words. It does not use ${unused.join(', ')}.`)
}
