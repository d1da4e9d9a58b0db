import type { Column, Settings } from '../../sdk'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import type { ChosenStep } from '../data/provenance'
import { sum } from '../data/tally'
import { outcomeOf } from '../outcomes'
import type { Trials } from '../recipes/step'
import { STEPS } from '../recipes/steps'

/** What a learner's time depends on, apart from the number of rows. */
export interface Shape {
  readonly features: number
  readonly classes: number
  /** The distinct values of all the features together. */
  readonly values?: number
  /** Where the first feature is a word to inflect: how many cells the others make, at the least. */
  readonly cells?: number
  readonly hasNumbers?: boolean
  /** The recipe's steps that learn, which each job repeats. For a single model, any others may be among them. */
  readonly steps: readonly ChosenStep[]
}

/** A learner whose time follows the values cuts amounts into about so many ranges. */
const RANGES = 10

export function varietyOf(
  features: readonly { readonly type: Column['type']; readonly values: number }[],
): Pick<Shape, 'values' | 'cells'> {
  const counts = features.map(({ type, values }) =>
    type === 'numeric' ? Math.min(RANGES, values) : values,
  )
  return { values: sum(counts), cells: Math.max(1, ...counts.slice(1)) }
}

export function shapeOf(dataset: Dataset): Shape {
  return {
    ...varietyOf(featuresOf(dataset).map(({ type, values }) => ({ type, values: values.length }))),
    features: featuresOf(dataset).length,
    classes: outcomeOf(dataset).classCount(classesOf(dataset).values.length),
    hasNumbers: featuresOf(dataset).some(({ type }) => type === 'numeric'),
    steps: dataset.provenance?.learned ?? [],
  }
}

/** What a classifier gets, where a step turns each row into several, such as a word into its letters. */
export function asLearned(shape: Shape): Shape & { readonly instancesPerRow: number } {
  const [size] = shape.steps.flatMap(
    ({ step, options }) => STEPS[step]?.learning?.expansion?.sizeOf(options) ?? [],
  )
  if (!size) return { ...shape, instancesPerRow: 1 }
  const { instancesPerRow, addedFeatures, classes } = size
  // The new features' values are not known before the step has run.
  return {
    ...shape,
    features: shape.features + addedFeatures,
    classes,
    values: undefined,
    instancesPerRow,
  }
}

/** The learners that a recipe trains on all rows, and again for each of some inner folds. */
export function firstStagesOf(shape: Shape): { learner: string; folds: number }[] {
  return optionsOf(shape, 'first-stage').map(({ learner, folds }) => ({
    learner: String(learner),
    folds: Number(folds),
  }))
}

/** The further models of a job's own learner that a recipe trains on a part of so many rows. */
export function trialsOf({ steps }: Shape, rows: number): Trials[] {
  return steps.flatMap(({ step, options }) => STEPS[step]?.learning?.trials?.(options, rows) ?? [])
}

function optionsOf({ steps }: Shape, id: string): Settings[] {
  return steps.filter(({ step }) => step === id).map(({ options }) => options)
}
