import type { Column, LearnerManifest, OutcomeKind, Settings, WordPlaces } from '../../sdk'
import type { Origins } from '../data/origins'
import type { Tagging } from '../learners/tagging'
import type { Inventory } from '../paradigms/inventory'
import type { PluginVersion } from '../plugin-versions'
import type { Vocabulary } from '../recipes/coding'
import type { FittedStep } from '../recipes/fit'
import type { Inputs, SavedPipeline } from './saved-pipeline'

export const MODEL_EXTENSION = '.kindred-model'

/** What can be said of a model without its plugin. It is JSON data. */
export interface ModelFacts {
  readonly learner: string
  /** The learner's name, and the settings that differ from their defaults. */
  readonly label: string
  readonly kind: LearnerManifest['kind']
  /** The learner's plugin, and then those of any learners that it or the recipe called on. */
  readonly plugins: readonly PluginVersion[]
  readonly settings: Settings
  readonly seed: number
  /** The name of the training data, without its folder. */
  readonly trainedOn: string
  /** The rows or tokens that had a class to learn from. */
  readonly rows: number
  /** What it predicts, as it is shown. The column's name is in the pipeline. */
  readonly class: string
  readonly inputs: Inputs
  readonly size: number
  readonly sizeUnit: string
  readonly notes: readonly string[]
  /** The columns that a tagger has learned to fill in beside its class. */
  readonly fills?: readonly string[]
  /** Whether it can fill in the paradigm of a lemma. */
  readonly hasParadigms?: true
  /** Whether the user has changed its rules. */
  readonly isEdited: boolean
}

/**
 * A model with all that it takes to apply it to a file. docs/contributing/internals.md describes
 * the format.
 */
export interface SavedModel {
  readonly facts: ModelFacts
  readonly pipeline: SavedPipeline
  /** The recipe's steps that learn, as they were fitted along with the model. */
  readonly steps: readonly FittedStep[]
  /** The features and classes as the learner saw them. The model's codes point into these. */
  readonly vocabulary: Vocabulary
  readonly classes: Omit<Column, 'codes'>
  /** In a corpus: for each word of the outline, how many tags it has in training, up to 2. */
  readonly familiarity?: Uint8Array
  /** What a tagger was told beyond its corpus. It goes on needing any model that it started from. */
  readonly tagging?: Tagging
  /** The outcome that its learner was asked to predict. Models of the first release have none. */
  readonly learnedAs?: OutcomeKind
  /** Where its rows were cells of paradigms: which cells each part of speech has. */
  readonly paradigms?: Inventory
  /** The changes that a classifier learned, the commonest first, for words that none of its own choices fit. */
  readonly changes?: readonly string[]
  /** Of the rows that a learner of tables was given, by which they are known again. Early models have none. */
  readonly fingerprint?: string
  /** Where its training rows came from, if its learner gives examples. Early models have none. */
  readonly origins?: Origins
  /** The features that are places in a word. In early models they are known by their names alone. */
  readonly places?: WordPlaces
  /** What the learner's `train` gave. */
  readonly learned: unknown
}
