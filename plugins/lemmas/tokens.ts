import { MISSING, UNTAGGED, type Corpus, type Labelled } from '../../src/sdk'

/** A word in its sentence. Beyond the sentence's edge, a neighbour is empty. */
export interface Token {
  readonly word: string
  readonly before: string
  readonly after: string
  /** Its values of the further features. */
  readonly further: readonly string[]
}

export interface Example extends Token {
  readonly lemma: string
}

export function tokensOf({ features: [words, ...further], sentenceStarts }: Corpus): Token[] {
  const tokens: Token[] = []
  const wordAt = (row: number): string => words.values[words.codes[row]]
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]]
    for (let row = start; row < end; row++)
      tokens.push({
        word: wordAt(row),
        before: row > start ? wordAt(row - 1) : MISSING,
        after: row + 1 < end ? wordAt(row + 1) : MISSING,
        further: further.map(({ values, codes }) => values[codes[row]]),
      })
  }
  return tokens
}

/** The tokens that have a lemma. */
export function examplesOf(data: Labelled<Corpus>): Example[] {
  const { values, codes } = data.classes
  return tokensOf(data).flatMap(({ word, before, after, further }, row) =>
    codes[row] === UNTAGGED ? [] : [{ word, before, after, further, lemma: values[codes[row]] }],
  )
}

/** All that a model keeps of a corpus. */
export function keptOf(data: Labelled<Corpus>): Labelled<Corpus> {
  const { rows, features, classes, sentenceStarts } = data
  return { rows, features, classes, sentenceStarts }
}
