import type { Costs } from './costs'
import type { OutcomeKind } from './data'
import type { SettingDeclarations, Settings } from './settings'

/** The version of this contract. A plugin written for another version is not loaded. */
export const CONTRACT_VERSION = 1

/** What a learner can take, so that Kindred can say why it does not suit a dataset before it runs. */
export interface Capabilities {
  /** Whether it compares numeric features by size. If not, it takes each number for a symbol. */
  readonly numericFeatures: boolean
  /** Whether it accepts missing feature values. If not, a dataset that has any is refused. */
  readonly missingValues: boolean
  /** Whether it reads the `weights` of training rows. If not, it is not given them. */
  readonly instanceWeights: boolean
  /** Whether a tagger keeps to the data's `lexicon`. If not, a study with a dictionary is refused. */
  readonly lexicon?: boolean
  /** Whether a tagger can start from an earlier model's tags, which are the corpus's `given`. */
  readonly adapts?: boolean
  /** Whether a tagger of glosses reads the data's `morphLexicon`. If not, a study with one is refused. */
  readonly morphLexicon?: boolean
  /**
   * Whether about 80% of the answers to which it gives a probability of 0.8 are right, and so on.
   * Only then does the editor of texts say how accurate its guesses are likely to be.
   */
  readonly calibrated?: boolean
  /** Whether it tells only two classes apart. If so, a dataset that has more is refused. */
  readonly twoClasses?: boolean
  /** Whether its views give `examples`. If so, a saved model keeps where each training row came from. */
  readonly examples?: boolean
  /** Whether a classifier has the member `neighbours`. If so, they can be written for all test items. */
  readonly neighbours?: boolean
}

/** Settings that go well together, which the user can choose at once. */
export interface Preset {
  /** Its name for `--preset`. */
  readonly id: string
  /** Its name in forms. */
  readonly label: string
  /** One line on when to choose it. */
  readonly help: string
  /** The values that it sets. Other settings keep their defaults. */
  readonly settings: Settings
}

/**
 * The kinds of data that learners are ranked for: a choice with a few `factors`, `measurements` to
 * predict, `patterns` in many letters, sounds or words, whole `forms`, or the `tags` of a corpus.
 */
export type DataKind = 'factors' | 'measurements' | 'patterns' | 'forms' | 'tags'

/**
 * What Kindred knows of one learner without running its code.
 * @example
 * {
 *   id: 'cell-means', name: 'Cell means', kind: 'classifier', outcomes: ['number'],
 *   summary: 'Answers the mean of the rows that have the same features.', sizeUnit: 'means',
 *   capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
 *   settings: {},
 * }
 */
export interface LearnerManifest {
  /** Lower-case letters, digits and hyphens; unique across all plugins. */
  readonly id: string
  readonly name: string
  /** A `classifier` learns from a table, whatever it predicts, and a `tagger` from sentences. */
  readonly kind: 'classifier' | 'tagger'
  /** What it can predict. Without this it predicts classes only. A tagger cannot predict numbers. */
  readonly outcomes?: readonly OutcomeKind[]
  /**
   * The columns that it is made to predict. Unless the user names a class, the command takes the
   * first that the data has, in any letter case. A new study of such a class starts with this learner.
   * A tagger that gives only forms is refused any other class.
   * @example ['lemma']
   */
  readonly defaultClass?: readonly string[]
  /**
   * The columns that a tagger of forms fills in beside the class. It learns them from the corpus's
   * `annotation`, and gives them as the `annotation` of its predictions.
   */
  readonly fills?: readonly string[]
  /**
   * What is different for some of its `outcomes`. Each of these `settings` takes the place of the
   * learner's own of the same key and type, to give it another default, range or help.
   * @example { number: { name: 'Mean baseline' } }
   */
  readonly byOutcome?: {
    readonly [Kind in OutcomeKind]?: Partial<Pick<LearnerManifest, 'name' | 'summary' | 'settings'>>
  }
  /**
   * Where a dataset has whole forms to predict, a new study starts with the first `learner` and the
   * first `baseline` of forms that say this, and a new model with that `learner`. Beside a learner
   * that is proposed for its `defaultClass` stands the first `baseline` of the same `kind`.
   * The list of learners has the `baseline` that suits the data among its first few.
   */
  readonly proposedAs?: 'learner' | 'baseline'
  /** One line on how it learns. */
  readonly summary: string
  /** One line on when to choose it, for the list of learners. Without this, that has the `summary`. */
  readonly whenToChoose?: string
  /**
   * Its place among the learners for each kind of data that it suits well, where 1 is the first.
   * @example { factors: 2, measurements: 2 }
   */
  readonly ranks?: { readonly [Kind in DataKind]?: number }
  /** What to cite for this learner, a work on each line, if that is not the plugin's `citation`. */
  readonly citation?: string
  /** What its model's size counts, in the plural: "nodes", "rules". */
  readonly sizeUnit: string
  readonly capabilities: Capabilities
  /** Its settings, by the key that `--set` takes and that `train` reads. */
  readonly settings: SettingDeclarations
  readonly presets?: readonly Preset[]
  /** How long it takes. Without this, Kindred takes it to be quick, and never warns of long work. */
  readonly costs?: Costs
}

/** The content of a plugin's `plugin.json`: all that Kindred knows without running its code. */
export interface Manifest {
  readonly id: string
  readonly name: string
  readonly version: string
  /** The `CONTRACT_VERSION` that the plugin is written for. */
  readonly contract: number
  readonly authors: readonly string[]
  readonly licence: string
  /** What to cite, with a work on each line: "Surname, I. (year). Title. …" */
  readonly citation: string
  readonly learners: readonly LearnerManifest[]
}
