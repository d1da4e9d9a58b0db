import type { Settings } from '../../sdk'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import type { ChosenStep } from '../data/provenance'
import { outcomeOf } from '../outcomes'
import type { Trials } from '../recipes/step'
import { STEPS } from '../recipes/steps'

/** What a learner's time depends on, apart from the number of rows. */
export interface Shape {
  readonly features: number
  readonly classes: number
  readonly hasNumbers?: boolean
  /** The recipe's steps that learn, which each job repeats. For a single model, any others may be among them. */
  readonly steps: readonly ChosenStep[]
}

export function shapeOf(dataset: Dataset): Shape {
  return {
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
  return { ...shape, features: shape.features + addedFeatures, classes, instancesPerRow }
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
