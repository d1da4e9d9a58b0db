import type { Corpus, Labelled, Table } from './data'
import type { RuleList } from './rules'
import type { Settings } from './settings'
import type { Estimate, View } from './views'

/**
 * The answer for one item, where the outcome is a class or a tag.
 * @example { label: 2, distribution: [[0, 0.25], [2, 0.75]] }
 */
export interface Prediction {
  /** The predicted class, as a code of the training data's `classes`. */
  readonly label: number
  /** Class codes with probabilities that sum to one. A class that is not listed has probability 0. */
  readonly distribution: readonly (readonly [label: number, probability: number])[]
}

/**
 * The answer for one item, where the outcome is a number.
 * @example { value: 612, interval: [480, 744] }
 */
export interface NumberPrediction {
  /** The predicted number, which is finite. */
  readonly value: number
  /** A 95% prediction interval: where the item's own observed number is expected to lie. */
  readonly interval?: readonly [low: number, high: number]
}

/**
 * The answer for one item, where the outcome is a form.
 * @example { forms: [['splinged', 0.6], ['splung', 0.3]] }
 */
export interface FormPrediction {
  /**
   * Up to 1,000 different forms, the likeliest first, with probabilities that sum to at most one.
   * The first is the answer. An empty list means that the learner has none.
   */
  readonly forms: readonly (readonly [form: string, probability: number])[]
  /**
   * The learner's own well-formedness score for each of `forms`, where that is not its probability.
   * The wug test correlates ratings with it.
   */
  readonly scores?: readonly number[]
  /**
   * For each of `forms`: the cells that go with it in the columns that a tagger `fills`.
   * @example { forms: [['dog PL', 0.9]], annotation: [{ morphs: 'dog -s', tag: 'n' }] }
   */
  readonly annotation?: readonly Readonly<Record<string, string>>[]
}

/**
 * The training instances with one set of features and one class, as they voted on an item.
 * @example { row: 17, instances: 2, ring: 1, distance: 0.25, votes: 2 }
 */
export interface Neighbour {
  /** The first of them, as a position in the data that `train` was given. */
  readonly row: number
  readonly instances: number
  /** 1 at the nearest distance, 2 at the next, and so on. */
  readonly ring: number
  readonly distance: number
  /** What they add to their class, all together. */
  readonly votes: number
}

/** A prediction of any kind. A learner answers in the kind of outcome that it was trained on. */
export type AnyPrediction = Prediction | NumberPrediction | FormPrediction

/**
 * The figures that Kindred reports of a model.
 * @example { size: 42, details: { depth: 5 } }
 */
export interface ModelSummary {
  /** How large the model is, in the unit that the manifest names as `sizeUnit`. */
  readonly size: number
  /**
   * Any further figures that the learner wants to report, as JSON data. A number named
   * `storedValues`, which counts the values that the model holds, is shown beside its size.
   */
  readonly details?: Readonly<Record<string, unknown>>
}

/** What a paper needs of a model, besides its views. */
export interface ModelAccount {
  /** Sentences for a methods section, in the past tense, on how this model was specified and fitted. */
  readonly methods: string
  /**
   * An R script that fits the model again. It reads the training data from `data.csv`: UTF-8, with
   * a header, a column for each feature and for the outcome, and an empty cell for a missing value.
   */
  readonly script?: string
  /** Give this if the model has a likelihood, so that it can be compared with another. */
  readonly fit?: ModelFit
}

/** How well a model fits its training data, by maximum likelihood. */
export interface ModelFit {
  readonly logLikelihood: number
  /** How many parameters were estimated. */
  readonly parameters: number
  /** How many rows it was fitted to. */
  readonly rows: number
  /** Equal in two models only if they were fitted to the same answers of the same rows. */
  readonly fingerprint: string
  /** What the model is made of. It is nested in any model that has all of these terms. */
  readonly terms: readonly string[]
}

/**
 * Another learner with its settings already chosen, for use inside this one. Its methods are those
 * of `Learner`, without the settings and the context.
 * @example
 * const ib1 = context.learner('ib1', { k: 3 })
 * const predictions = ib1.predict(ib1.train(data), items)
 */
export interface Delegate<Data extends Table = Table, Answer = Prediction> {
  /** Gives a model, which is plain data. It throws if the learner cannot predict `data.outcome`. */
  train(data: Labelled<Data>): unknown
  predict(model: unknown, items: Data): Iterable<Answer>
  summarise(model: unknown): ModelSummary
  /** What the model has learned, or an empty list if the learner has no views. */
  views(model: unknown): View[]
  /** Why a row of `items` gets its answer, or an empty list if the learner does not explain. */
  explain(model: unknown, items: Data, row: number): View[]
}

/** Kindred's services to a learner: random numbers, progress, notes, spare cores and other learners. */
export interface Context {
  /** Use this for `Math.random()`: it follows the study's seed, so that results can be repeated. */
  random(): number
  /**
   * Reports the share of the current call that is done, from 0 to 1. Cancelling ends the
   * job's process wherever it is, so a learner needs no code for that.
   */
  progress(share: number): void
  /** Tells the user something that they should know when they read the results. */
  note(message: string): void
  /**
   * Lets spare cores share `count` pieces of work, such as trees or test items. Kindred cuts them
   * into stretches, and gives what `work` gave for each, in order: one stretch if no core is spare.
   *
   * `work` does the pieces from `start` up to `end`, and gives plain data. It may run in another
   * thread, so only what it gives is kept. No piece may depend on the others or on the cuts, and
   * `work` may use neither `random` nor `learner`.
   * @example
   * const seeds = Array.from({ length: 500 }, () => context.random())
   * const trees = context.inParts(500, (start, end) => seeds.slice(start, end).map(grow)).flat()
   */
  inParts<Output>(count: number, work: (start: number, end: number) => Output): Output[]
  /** Another installed learner, by its id. Settings that are left out take their defaults. */
  learner<Data extends Table = Table, Answer = Prediction>(
    id: string,
    settings?: Settings,
  ): Delegate<Data, Answer>
}

/**
 * A learning algorithm. It is usually written as a `Classifier`, `Regressor`, `Transducer`, `Tagger`
 * or `FormTagger`.
 *
 * It leaves its arguments unchanged, and throws an `Error` with a message for the
 * user when it cannot go on. A model is plain data (objects, arrays, typed arrays, strings and
 * numbers) and holds whatever `predict` needs of the settings.
 *
 * @typeParam Data What it learns from: a `Table`, or for a tagger a `Corpus`.
 * @typeParam Model What `train` gives.
 * @typeParam Chosen The values of its settings.
 * @typeParam Answer What it predicts for an item: `AnyPrediction` if it declares several outcomes.
 */
export interface Learner<
  Data extends Table = Table,
  Model = unknown,
  Chosen = Settings,
  Answer = Prediction,
> {
  /** Learns a model from the data. `settings` has a checked value for each declared setting. */
  train(data: Labelled<Data>, settings: Chosen, context: Context): Model
  /**
   * One prediction for each row of `items`, in order. A row's answer must not depend on the other
   * rows or, in a corpus, on the other sentences.
   */
  predict(model: Model, items: Data, context: Context): Iterable<Answer>
  /** The model's size, and any other figures to report. */
  summarise(model: Model): ModelSummary
  /** What the model has learned, as tables, charts, trees or lists of rules. */
  views?(model: Model, context: Context): View[]
  /** Why row `row` of `items` gets its answer. `items` is that row alone or, for a tagger, its sentence. */
  explain?(model: Model, items: Data, context: Context, row: number): View[]
  /**
   * For each row of `items`: all the neighbours that voted on its class, the nearest first. It goes
   * with the capability `neighbours`.
   */
  neighbours?(model: Model, items: Data, context: Context): (readonly Neighbour[])[]
  /**
   * The rows of `items` that one of the model's rules applies to or, in a tagger, changes.
   * @param list The `id` of one of the model's `rule-list` views.
   * @param rule The rule's position in that list, from 0.
   */
  covered?(model: Model, list: string, rule: number, items: Data, context: Context): Int32Array
  /**
   * A copy of the model in which `list`, as the user has edited it, replaces the list of that `id`.
   * @param data The rows on which to count the rules' figures afresh. Their features and classes
   * have the model's codes, with higher ones for values that its training never had.
   */
  withRules?(model: Model, list: RuleList, data: Labelled<Data>, context: Context): Model
  /**
   * A copy of a tagger's model that has also learned these sentences, in far less time than training
   * takes. The editor of texts calls it, so that its guesses follow each correction.
   * @param data Only the tokens that the user has settled are tagged. Features and classes have the
   * model's codes, with higher ones for values that its training never had.
   */
  withExamples?(model: Model, data: Labelled<Data>, context: Context): Model
  /**
   * The mean of the predictions for all rows of `items`, with its confidence interval. Without
   * this, Kindred's effect plots take the mean of `predict`, and have no intervals.
   * @param label For classes, the code of the one whose probability is meant.
   */
  average?(model: Model, items: Data, context: Context, label: number): Estimate
  /** The model's methods, and what else a paper needs of it. */
  account?(model: Model, context: Context): ModelAccount
  /**
   * A quick way to try many settings on the same rows, as tuning and sweeps do. It gives, in any order, the
   * position of a candidate with just the predictions that `train` and then `predict` would give.
   * Kindred trains a model for each candidate that it leaves out, or has not given when it throws.
   * @param context Its random numbers are those with which each candidate's training would start.
   */
  predictEach?(
    data: Labelled<Data>,
    candidates: readonly Chosen[],
    items: Data,
    context: Context,
  ): Iterable<Tried<Answer>>
  /** A quick way to do leave-one-out. Without it, Kindred trains a model for each row. */
  readonly leaveOneOut?: LeaveOneOut<Data, Model, Answer, Chosen>
}

/**
 * The position of one of the candidates that `predictEach` was given, and its predictions. A sweep
 * also needs what `summarise` would say of its model.
 */
export type Tried<Answer = Prediction> = readonly [
  candidate: number,
  predictions: Iterable<Answer>,
  summary?: ModelSummary,
]

/** Leave-one-out without training again: its methods get a model of all of `data`. */
export interface LeaveOneOut<Data extends Table, Model, Answer = Prediction, Chosen = Settings> {
  /** One prediction for each row of `data`, made as if training had lacked that row. */
  predict(model: Model, data: Labelled<Data>, context: Context): Iterable<Answer>
  /**
   * The rows for which `predict` may not give what training without them would. Kindred trains a
   * model for each of these, and passes over their predictions.
   */
  retrained?(model: Model, data: Labelled<Data>, context: Context): Int32Array
  /** As the learner's own `predictEach`, for a sweep. It is not used beside `retrained`. */
  predictEach?(
    data: Labelled<Data>,
    candidates: readonly Chosen[],
    context: Context,
  ): Iterable<Tried<Answer>>
  /** Why row `row` of `data` gets its answer when it is left out. Without this, a model is trained. */
  explain?(model: Model, data: Labelled<Data>, row: number, context: Context): View[]
  /** The neighbours of each row of `data` when it is left out. Without this, a model is trained for each. */
  neighbours?(model: Model, data: Labelled<Data>, context: Context): (readonly Neighbour[])[]
}

/**
 * A learner that predicts the class of a table's rows.
 * @example
 * const firstClass: Classifier<null> = {
 *   train: () => null,
 *   predict: (_model, items) => Array(items.rows).fill({ label: 0, distribution: [[0, 1]] }),
 *   summarise: () => ({ size: 1 }),
 * }
 */
export type Classifier<Model = unknown, Chosen = Settings> = Learner<Table, Model, Chosen>

/**
 * A learner that predicts a number for a table's rows. Its manifest has `outcomes: ['number']`.
 * @example
 * const mean: Regressor<number> = {
 *   train: ({ rows, classes }) => classes.codes.reduce((sum, code) => sum + classes.numbers[code], 0) / rows,
 *   predict: (value, items) => Array(items.rows).fill({ value }),
 *   summarise: () => ({ size: 1 }),
 * }
 */
export type Regressor<Model = unknown, Chosen = Settings> = Learner<
  Table,
  Model,
  Chosen,
  NumberPrediction
>

/**
 * A learner that predicts a form from a word, which is the first feature, and any further features.
 * Its manifest has `outcomes: ['form']`.
 * @example
 * const addS: Transducer<null> = {
 *   train: () => null,
 *   predict: (_model, { features: [word] }) =>
 *     Array.from(word.codes, (code) => ({ forms: [[`${word.values[code]}s`, 1]] })),
 *   summarise: () => ({ size: 1 }),
 * }
 */
export type Transducer<Model = unknown, Chosen = Settings> = Learner<
  Table,
  Model,
  Chosen,
  FormPrediction
>

/** A learner that gives each token of a sentence a tag. Its manifest has `kind: 'tagger'`. */
export type Tagger<Model = unknown, Chosen = Settings> = Learner<Corpus, Model, Chosen>

/**
 * A tagger that gives each token a form, such as its lemma or its glosses. Its manifest has
 * `kind: 'tagger'` and `outcomes: ['form']`.
 */
export type FormTagger<Model = unknown, Chosen = Settings> = Learner<
  Corpus,
  Model,
  Chosen,
  FormPrediction
>
