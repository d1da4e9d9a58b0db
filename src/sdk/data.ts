import type { FeatureTable } from './phonology/table'
import type { Cutting } from './text/segments'

/** The value of a missing cell. A learner that gives it no special treatment sees one more symbol. */
export const MISSING = ''

/** What R, spreadsheets and databases write for a missing value. */
const MISSING_MARKERS = ['NA', 'N/A', '#N/A', 'NULL', 'NaN']

/** Whether a value is missing or a marker such as `NA`, which may be a word but is seldom a speaker. */
export function looksMissing(value: string): boolean {
  return value === MISSING || MISSING_MARKERS.includes(value)
}

/** The class code of a token that has no tag. Such a token is only context for its neighbours. */
export const UNTAGGED = -1

/**
 * A column in which each distinct value is listed once, and each row has the code of its value:
 * row `r` holds `values[codes[r]]`.
 * @example
 * // The rows "der", "die", "der".
 * { name: 'article', type: 'text', values: ['der', 'die'], codes: Int32Array.of(0, 1, 0), numbers: new Float64Array(0) }
 */
export interface Column {
  readonly name: string
  /** A numeric column also has `numbers`. */
  readonly type: 'text' | 'numeric'
  /** For each row, the position of its value in `values`. */
  readonly codes: Int32Array
  /**
   * The distinct values. In training data they are in order of first appearance. In items to
   * predict, the training values keep their codes, and those that training never had come after.
   */
  readonly values: readonly string[]
  /** Each of `values` as a number, or NaN where it is missing. Empty in a text column. */
  readonly numbers: Float64Array
  /** The values in the order in which the file declares them, if it does, as an ARFF header does. */
  readonly declared?: readonly string[]
}

/**
 * Rows with features and without answers: the items that a learner is asked to predict.
 * @example
 * const cells = items.features.map(({ values, codes }) => values[codes[row]])
 */
export interface Table {
  /** The number of rows. */
  readonly rows: number
  /** In the same order in training and in prediction. A learner of forms gets the word first. */
  readonly features: readonly Column[]
}

/**
 * Sentences, as a table with a row for each token. Its first feature is the word, and any others
 * are annotations of it.
 */
export interface Corpus extends Table {
  /**
   * The first row of each sentence, followed by the number of rows.
   * @example Int32Array.of(0, 4, 9) // A sentence of four tokens, and one of five.
   */
  readonly sentenceStarts: Int32Array
  /**
   * The tag that an earlier model gives each token, as a code of the training data's `classes`.
   * Present only if the tagger declares `adapts` and the user has chosen a model to start from.
   */
  readonly given?: Int32Array
  /**
   * Those of the columns that the tagger `fills` which the corpus has, and which are no features.
   * In training they are empty wherever a token is untagged. Items to predict have them only in a
   * text that the user is filling in, never in a study. There they hold what is settled so far, with
   * a further column under the name of the class, and an answer should agree with them.
   */
  readonly annotation?: readonly Column[]
  /** For a tagger of forms: the free translation of each sentence, if the corpus has any. */
  readonly translations?: readonly string[]
}

/** A tag dictionary: the tags that each word can have, without their frequencies. */
export interface Lexicon {
  readonly words: readonly string[]
  /** For each of `words`, its possible tags, as codes of the training data's `classes`. */
  readonly tags: readonly (readonly number[])[]
}

/**
 * One sense of a morph in a lexicon, such as Toolbox keeps. Its text is as in `partsOf`.
 * @example { morph: 'esi', shapes: ["e'", 'echi'], gloss: 'be', tag: 'vi' }
 */
export interface MorphEntry {
  /** The underlying form, with any signs of an affix or clitic. */
  readonly morph: string
  /** The other shapes that it has in words. */
  readonly shapes: readonly string[]
  readonly gloss: string
  /** Its part of speech, or empty. */
  readonly tag: string
}

/**
 * What a learner is asked to predict: one of the training classes, a number such as a reaction
 * time, or a form, which is a string that the training data may never have had.
 */
export type OutcomeKind = 'class' | 'number' | 'form'

/**
 * Training data: a table or corpus with the right answer for each row.
 * @example
 * const code = data.classes.codes[row]
 * const answer = data.outcome === 'number' ? data.classes.numbers[code] : data.classes.values[code]
 */
export type Labelled<Data extends Table = Table> = Data & {
  /** The kind of answer to learn, which is one that the learner declares. Absent means `class`. */
  readonly outcome?: OutcomeKind
  /**
   * The answer of each row, whatever the `outcome`. Row `r` has the class `classes.codes[r]`, the
   * number `classes.numbers[classes.codes[r]]`, or the form `classes.values[classes.codes[r]]`.
   * In a corpus it may also list tags that occur only in `lexicon` or `given`.
   */
  readonly classes: Column
  /**
   * For a learner of forms: how the words and the forms are cut into segments. The two differ
   * where, say, a spelling becomes a spaced transcription.
   * @example const segments = segmenterOf(data.cutting.word)('Männer')
   */
  readonly cutting?: { readonly word: Cutting; readonly form: Cutting }
  /**
   * The user's own phonological features, if the dataset has a table of them.
   * @example const phonology = phonologyOf(data.featureTable)
   */
  readonly featureTable?: FeatureTable
  /** A weight for each row, if the dataset has them and the learner declares `instanceWeights`. */
  readonly weights?: Float64Array
  /** The tags that a tagger may give each word, if the user has supplied a dictionary or closed the vocabulary. */
  readonly lexicon?: Lexicon
  /** For a tagger that declares `morphLexicon`: the user's lexicon, if they have supplied one. */
  readonly morphLexicon?: readonly MorphEntry[]
}
