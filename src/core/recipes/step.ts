import type { Delegate, Settings, View } from '../../sdk'
import type { Dataset } from '../data/dataset'
import type { Provenance } from '../data/provenance'
import type { Sheet } from '../data/sheet'
import { InputError, type Place } from '../errors'
import type { Collector } from '../outcomes/collector'
import type { JointFeature } from '../outcomes/results'
import type { Random } from '../random'
import type { Grouping } from '../splits/groups'
import type { Parts } from '../splits/parts'
import type { StepOptions, ValuesOf } from './options'

/**
 * What the rows are: those of a source (`table`, `corpus`), or instances for each word, letter
 * or token. Nothing can follow a `lexicon`, whose words each job aligns.
 */
export type Kind = 'table' | 'corpus' | 'words' | 'letters' | 'tokens' | 'lexicon'

export const SOURCES = ['table', 'corpus'] as const
export const INSTANCES = ['words', 'letters', 'tokens'] as const

/** What goes into a step, and what comes out. */
export interface StepData extends Sheet {
  readonly kind: Kind
  /** The columns that are not features, unless the user says so. */
  readonly ignored: readonly string[]
  readonly provenance: Provenance
}

/** New words and text need not have the answer columns; training and test data do. */
export type Purpose = 'training' | 'test' | 'new'

/** Rows that a step could not use as they were. */
export interface Problem {
  /** A heading for the list: "Analyses that do not spell their word". */
  readonly title: string
  readonly items: readonly (Place & { readonly text: string })[]
}

/** Lists a row of the step's input, or a whole file, under a problem's title. */
export type Report = (title: string, where: number | Place, text: string) => void

/** A step lacks a choice. In a file that is a fault, and in a form it is what to do next. */
export class Unfinished extends InputError {
  /** @param option The key by which a recipe file knows the choice. */
  constructor(
    readonly request: string,
    option: string,
  ) {
    super(`${request} (${option}).`)
  }
}

export interface StepContext {
  readonly purpose: Purpose
  readonly report: Report
  sheet(reference: string): Sheet
}

export interface LearningContext {
  readonly random: Random
  learner(id: string): Delegate
  /** Tells the user something about the result. */
  note(message: string): void
  /** Absent where the steps are fitted only to be looked at. */
  readonly judge?: Judge
}

/** The learner for which a job fits the steps, with its settings, to try on the training part. */
export interface Judge {
  readonly name: string
  /** What stays together when the training part is divided. */
  readonly grouping: Grouping
  /** Trains on the one part, and predicts the other. */
  predict(parts: Parts, collector: Collector): void
}

export interface FittingContext<Model> extends LearningContext {
  readonly report: Report
  /** What the step learned from these very rows, where a saved model's instances are made again. */
  readonly known?: Model
}

/** The part of a step that learns. It is given the training part alone, and its model is plain data. */
export interface Learning<Values = Settings, Model = unknown> {
  /** Gives the model, and the training part as the learner should see it. */
  fit(
    training: Dataset,
    options: Values,
    context: FittingContext<Model>,
  ): { model: Model; training: Dataset }
  /** Does the same to rows whose answers are blank. */
  apply(model: Model, items: Dataset, options: Values, context: LearningContext): Dataset
  /** The options as a dataset keeps them for its jobs, if that is not as they were chosen. */
  kept?(options: Values): Settings
  readonly expansion?: Expansion
  /** It changes columns where they stand, and makes no features. */
  readonly inPlace?: boolean
  /** Where it has put the number to predict on another scale: the way back, for these items. */
  unscaling?(model: Model, items: Dataset, options: Values): Unscaling | undefined
  views?(model: Model): View[]
  /** The joint features that it has kept, for a job's result. */
  joints?(model: Model): readonly JointFeature[]
  /** How often it trains the job's learner, and on how many rows, to estimate its time from. */
  trials?(options: Settings, rows: number): Trials[]
  /** A preview fits the step on no more rows than this. */
  readonly previewRows?: number
}

/** So many models, each trained on so many rows and tested on so many. */
export interface Trials {
  readonly models: number
  readonly trained: number
  readonly tested: number
}

/** Turns a learner's number for an item into one on the dataset's own scale. It keeps their order. */
export type Unscaling = (number: number, item: number) => number

/** How a step that makes several instances of each row gets back to the rows. */
export interface Expansion {
  rowOf(instances: Dataset, instance: number): number
  /** What to call an instance when its row is explained. */
  nameOf(instances: Dataset, instance: number): string
  /** What a learner usually gets with these options, to estimate its time from. */
  sizeOf(options: Settings): { instancesPerRow: number; addedFeatures: number; classes: number }
  /** A row's class from those of its instances. */
  assemble(classes: readonly string[]): string
}

export interface Step<Declared extends StepOptions = StepOptions, Values = Settings> {
  readonly label: string
  /** One line, in a linguist's words. */
  readonly help: string
  readonly suits: readonly Kind[]
  /** It turns a source's words or sentences into instances. A recipe has at most one such step. */
  readonly makesInstances?: boolean
  /** It chooses what to learn from, so test data and new data pass it by. */
  readonly trainingOnly?: boolean
  /** It only tidies its columns, so new data that lacks them passes it by. */
  readonly tool?: boolean
  /** Where it is added to a recipe, if not after the other tools. */
  readonly place?: 'first' | 'after-instances'
  readonly options: Declared
  /** The options that its form shows before the others. They are declared in the order of their guesses. */
  readonly leading?: readonly string[]
  /** The chosen options, with any that follow from them and so are not left to a guess. */
  implied?(sheet: Sheet, chosen: Settings): Settings
  apply(data: StepData, options: Values, context: StepContext): StepData
  readonly learning?: Learning<Values>
  /** What is different about the step with these options, of which any may be absent. */
  refined?(options: Settings): Refinement<Values> | undefined
  /** What a paper's methods must say beyond its options. */
  methods?(options: Values, dataset: Dataset): string[]
}

export type Refinement<Values> = Pick<
  Step<StepOptions, Values>,
  'suits' | 'apply' | 'learning' | 'methods'
>

/** Gives a step's functions the types of its declared options. */
export function defineStep<const Declared extends StepOptions>(
  step: Step<Declared, ValuesOf<Declared>>,
): Step {
  return step as unknown as Step
}
