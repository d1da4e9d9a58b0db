import { UNTAGGED, type Corpus, type Labelled } from '../../../src/sdk'

export interface HeldOutPart {
  /** The row at which it starts. */
  readonly start: number
  readonly items: Corpus
  /** The whole corpus, with the tags of this part hidden. */
  readonly rest: Labelled<Corpus>
}

/**
 * Cuts a corpus between sentences into stretches with about equally many tagged tokens. They are
 * not shuffled, since a new text does not share its topic words with the training text.
 */
export function* heldOutParts(data: Labelled<Corpus>, parts: number): Iterable<HeldOutPart> {
  const { sentenceStarts, classes } = data
  const tagged = classes.codes.reduce((sum, tag) => sum + Number(tag !== UNTAGGED), 0)
  for (let first = 0, next = 1, seen = 0, part = 1; next < sentenceStarts.length; next++) {
    const [start, end] = [sentenceStarts[first], sentenceStarts[next]]
    for (let row = sentenceStarts[next - 1]; row < end; row++) {
      if (classes.codes[row] !== UNTAGGED) seen++
    }
    if (end < data.rows && (seen === tagged || seen * parts < tagged * part)) continue
    const items = {
      rows: end - start,
      features: data.features.map((one) => ({ ...one, codes: one.codes.subarray(start, end) })),
      sentenceStarts: sentenceStarts.slice(first, next + 1).map((row) => row - start),
    }
    const codes = classes.codes.slice().fill(UNTAGGED, start, end)
    yield { start, items, rest: { ...data, classes: { ...classes, codes } } }
    first = next
    part++
  }
}
