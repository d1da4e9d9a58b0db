import {
  MISSING,
  UNTAGGED,
  type Column,
  type Corpus,
  type Labelled,
  type MorphEntry,
} from '../../sdk'
import { cellOf, Dictionary, NO_NUMBERS, range, RowTaker, textColumn } from '../data/column'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import type { TagDictionary } from '../learners/dictionary'
import type { Parts } from './parts'

/** What a tagger is shown of a corpus: whole sentences. */
export interface CorpusParts extends Parts {
  readonly training: Labelled<Corpus>
  readonly items: Corpus
  /** The dataset's row for each row of `training`. */
  readonly trainedRows: Int32Array
  /** The position in `items` of each test row. The other items are context. */
  readonly places: Int32Array
  /** Tags that the dataset lacks. Their codes follow its own. */
  readonly novelClasses: readonly string[]
}

export interface CorpusCut {
  readonly train: Int32Array
  readonly test: Int32Array
  /** Every row that the fold tests. No sentence is trained on merely for lacking tags if it has one. */
  readonly heldOut: Int32Array
  readonly dictionary?: TagDictionary
  readonly morphLexicon?: readonly MorphEntry[]
  /** The tag that an earlier model gives each row of the dataset. */
  readonly given?: Column
  /** The columns that the tagger fills in beside the class. */
  readonly fills?: readonly string[]
}

/**
 * As `cutParts`, for a tagger. Training has the sentences of the training rows, and those that
 * nobody has tagged. Only the training rows themselves show their tags.
 */
export function cutCorpusParts(dataset: Dataset, cut: CorpusCut): CorpusParts {
  const { train, test, heldOut, dictionary, morphLexicon, given, fills } = cut
  const { outcome } = dataset.provenance ?? {}
  const classes = classesOf(dataset)
  const missing = classes.values.indexOf(MISSING)
  const [isTrained, isTested, isHeldOut] = [train, test, heldOut].map((rows) =>
    marked(dataset, rows),
  )
  const trained = sentencesWhere(
    dataset,
    (rows) =>
      rows.some((row) => isTrained[row]) ||
      rows.every((row) => classes.codes[row] === missing && !isHeldOut[row]),
  )
  const tested = sentencesWhere(dataset, (rows) => rows.some((row) => isTested[row]))

  const tags = new Dictionary()
  const codes = trained.rows.map((row) =>
    isTrained[row] ? tags.codeOf(classes.values[classes.codes[row]]) : UNTAGGED,
  )
  const lexicon = dictionary && {
    words: dictionary.map(([word]) => word),
    tags: dictionary.map(([, own]) => own.map((tag) => tags.codeOf(tag))),
  }
  const givenCodes = given?.values.map((tag) => tags.codeOf(tag)) ?? []
  const datasetTags = new Dictionary()
  for (const tag of classes.values) datasetTags.codeOf(tag)

  const features = featuresOf(dataset).map((column) => new RowTaker(column))
  const corpusOf = ({ rows, sentenceStarts, translations }: Sentences): Corpus => ({
    rows: rows.length,
    features: features.map((feature) => feature.take(rows)),
    sentenceStarts,
    ...(given && { given: rows.map((row) => givenCodes[given.codes[row]]) }),
    ...(outcome && translations && { translations }),
  })
  const annotation = annotationOf(dataset, fills).map((column) =>
    textColumn(
      column.name,
      Array.from(trained.rows, (row) => (isTrained[row] ? cellOf(column, row) : MISSING)),
    ),
  )
  return {
    training: {
      ...corpusOf(trained),
      ...(outcome && { outcome }),
      ...(fills && { annotation }),
      classes: {
        name: classes.name,
        type: 'text',
        codes,
        values: tags.values,
        numbers: NO_NUMBERS,
      },
      lexicon,
      ...(morphLexicon && { morphLexicon }),
    },
    items: corpusOf(tested),
    trainedRows: trained.rows,
    places: range(0, tested.rows.length).filter((item) => isTested[tested.rows[item]]),
    classCodes: tags.values.map((tag) => datasetTags.codeOf(tag)),
    novelClasses: datasetTags.values.slice(classes.values.length),
  }
}

/** Those of the columns that a tagger fills in which have anything to learn, and are no features. */
export function annotationOf(dataset: Dataset, fills: readonly string[] = []): Column[] {
  return dataset.columns.filter(
    ({ name, values }) =>
      fills.includes(name) && dataset.roles.ignored.includes(name) && values.some(Boolean),
  )
}

interface Sentences extends Pick<Corpus, 'sentenceStarts' | 'translations'> {
  readonly rows: Int32Array
}

function sentencesWhere(dataset: Dataset, isWanted: (rows: Int32Array) => boolean): Sentences {
  const { sentenceStarts = range(0, dataset.rows + 1) } = dataset
  const all = range(0, dataset.rows)
  const rows = new Int32Array(dataset.rows)
  const starts = [0]
  const translations: string[] = []
  for (let sentence = 1, end = 0; sentence < sentenceStarts.length; sentence++) {
    const own = all.subarray(sentenceStarts[sentence - 1], sentenceStarts[sentence])
    if (own.length === 0 || !isWanted(own)) continue
    rows.set(own, end)
    starts.push((end += own.length))
    if (dataset.translations) translations.push(dataset.translations[sentence - 1])
  }
  return {
    rows: rows.subarray(0, starts.at(-1)),
    sentenceStarts: new Int32Array(starts),
    translations: dataset.translations && translations,
  }
}

function marked({ rows: count }: Dataset, rows: Int32Array): Uint8Array {
  const marks = new Uint8Array(count)
  for (let at = 0; at < rows.length; at++) marks[rows[at]] = 1
  return marks
}
