import { classesOf, type Dataset } from '../../core/data/dataset'
import type { FoldResult } from '../../core/outcomes/results'
import { asItems, asTraining, vocabularyOf } from '../../core/recipes/coding'
import {
  applyFitted,
  assemblyOf,
  fitSteps,
  jointsOf,
  unscalingOf,
  viewsOf,
  type FittedStep,
} from '../../core/recipes/fit'
import type { LearningContext } from '../../core/recipes/step'
import { describeProblem, keepRows } from '../../core/recipes/step-data'
import type { Parts } from '../../core/splits/parts'
import type { View } from '../../sdk'
import type { TestPart } from '../plugins/predictor'

/** The parts of a fold once its recipe's learned steps have been fitted and applied. */
export interface RecipeParts extends Parts, Pick<TestPart, 'assembly' | 'unscaling'> {
  readonly recipe: Pick<FoldResult, 'joints'> & {
    readonly steps: readonly FittedStep[]
    readonly views: () => View[]
  }
  /** The rows of `training`, with all their columns. */
  readonly instances: Dataset
}

/** As `cutParts`, with the learned steps fitted on the training rows alone. */
export function cutRecipeParts(
  dataset: Dataset,
  train: Int32Array,
  test: Int32Array,
  context: LearningContext,
): RecipeParts {
  const { steps, training: instances, problems } = fitSteps(dataset, train, context)
  for (const problem of problems) context.note(describeProblem(problem))
  const unanswered = applyFitted(steps, keepRows(dataset, test), context)
  const training = asTraining(instances)
  const learned = training.classes.values
  const codeOf = new Map(classesOf(dataset).values.map((value, code) => [value, code]))
  const assembly = assemblyOf(steps, unanswered, test.length, learned, codeOf)
  return {
    training,
    instances,
    items: asItems(vocabularyOf(training), unanswered),
    classCodes: learned.map((value, code) => (assembly ? code : (codeOf.get(value) as number))),
    assembly,
    unscaling: unscalingOf(steps, unanswered),
    recipe: { steps, joints: jointsOf(steps), views: () => viewsOf(steps) },
  }
}
