import {
  UNTAGGED,
  type Column,
  type Corpus,
  type Delegate,
  type Labelled,
  type Prediction,
} from '../../../src/sdk'
import { countWordTags, taggedWordsIn, type WordTags } from './word-tags'

/** Consecutive sentences: the rows from `start` up to `end`. */
export interface Stretch {
  readonly start: number
  readonly end: number
}

/**
 * Cuts a corpus into at most `count` stretches with about equally many tagged tokens. Sentences
 * stay in order, so a stretch has words of its own, as a new text would.
 */
export function stretchesOf(data: Labelled<Corpus>, count: number): Stretch[] {
  const { sentenceStarts, classes, rows } = data
  const total = classes.codes.reduce((sum, tag) => sum + Number(tag !== UNTAGGED), 0)
  const starts = [0]
  let tagged = 0
  for (let sentence = 1, before = 0; sentence < sentenceStarts.length - 1; sentence++) {
    for (let row = sentenceStarts[sentence - 1]; row < sentenceStarts[sentence]; row++)
      if (classes.codes[row] !== UNTAGGED) tagged++
    const isDue = tagged * count >= total * starts.length
    if (!isDue || tagged === before || tagged === total) continue
    starts.push(sentenceStarts[sentence])
    before = tagged
  }
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? rows }))
}

/** For each of a corpus's stretches, what the others know of each word, in the corpus's own codes. */
export function* wordTagsOutside(
  data: Labelled<Corpus>,
  stretches: readonly Stretch[],
): Generator<Stretch & { readonly wordTags: WordTags }> {
  const parts = stretches.map(({ start, end }) => taggedWordsIn(data, start, end))
  for (const [at, stretch] of stretches.entries())
    yield { ...stretch, wordTags: countWordTags(data, parts.toSpliced(at, 1)) }
}

/** Tags a stretch with a model that is trained on the rest of the corpus, in the corpus's own codes. */
export function* tagHeldOut(
  tagger: Delegate<Corpus>,
  data: Labelled<Corpus>,
  stretch: Stretch,
): Iterable<Prediction> {
  const { training, items, tagCodes } = holdOut(data, stretch)
  for (const { label, distribution } of tagger.predict(tagger.train(training), items)) {
    yield {
      label: tagCodes[label],
      distribution: distribution.map(([tag, share]) => [tagCodes[tag], share]),
    }
  }
}

/** The rest of the corpus is numbered afresh, as the contract promises every learner. */
function holdOut(
  data: Labelled<Corpus>,
  { start, end }: Stretch,
): { training: Labelled<Corpus>; items: Corpus; tagCodes: readonly number[] } {
  const size = end - start
  const outside = (codes: Int32Array): Int32Array =>
    codes
      .slice()
      .copyWithin(start, end)
      .subarray(0, data.rows - size)
  const features = data.features.map((column) => new Renumbering(column))
  const tags = new Renumbering(data.classes)
  const codes = outside(data.classes.codes).map((tag) => tags.codeOf(tag))
  const lexicon = data.lexicon && {
    words: data.lexicon.words,
    tags: data.lexicon.tags.map((own) => own.map((tag) => tags.codeOf(tag))),
  }
  const given = data.given?.map((tag) => tags.codeOf(tag))
  return {
    training: {
      rows: data.rows - size,
      features: features.map((feature) => feature.take(outside(feature.column.codes))),
      sentenceStarts: data.sentenceStarts
        .filter((row) => row < start || row >= end)
        .map((row) => (row < start ? row : row - size)),
      given: given && outside(given),
      classes: tags.columnOf(codes),
      lexicon,
    },
    items: {
      rows: size,
      features: features.map((feature) => feature.take(feature.column.codes.subarray(start, end))),
      sentenceStarts: data.sentenceStarts
        .filter((row) => row >= start && row <= end)
        .map((row) => row - start),
      given: given?.slice(start, end),
    },
    tagCodes: tags.originals,
  }
}

/** Numbers a column's values in the order in which they are met. */
class Renumbering {
  /** For each new code, the column's own. */
  readonly originals: number[] = []
  private readonly codes: Int32Array

  constructor(readonly column: Column) {
    this.codes = new Int32Array(column.values.length).fill(-1)
  }

  codeOf(original: number): number {
    if (original === UNTAGGED) return UNTAGGED
    if (this.codes[original] < 0) this.codes[original] = this.originals.push(original) - 1
    return this.codes[original]
  }

  take(originals: Int32Array): Column {
    return this.columnOf(originals.map((original) => this.codeOf(original)))
  }

  columnOf(codes: Int32Array): Column {
    const { column, originals } = this
    const numbers = column.type === 'numeric' ? originals.map((code) => column.numbers[code]) : []
    const values = originals.map((code) => column.values[code])
    return { ...column, codes, values, numbers: new Float64Array(numbers) }
  }
}
