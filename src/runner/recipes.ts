import { labelledRows, type Dataset } from '../core/data/dataset'
import type { ChosenRoles } from '../core/data/sheet'
import { DEFAULT_SEED, seededRandom } from '../core/random'
import { applyRecipe, datasetOf, type RecipeInput } from '../core/recipes/apply'
import { fitSteps } from '../core/recipes/fit'
import * as preview from '../core/recipes/preview'
import type { Recipe } from '../core/recipes/recipe'
import type { LearningContext, Problem } from '../core/recipes/step'
import { makeContext, NO_PROGRESS } from './context'
import type { Registry } from './registry'

export { buildDataset, buildTestSheet } from './recipes-datasets'
export { adviseOn } from '../core/profile/advice'
export { profileDataset } from '../core/profile/profile'

export interface Made {
  readonly dataset: Dataset
  /** With every guess filled in. */
  readonly recipe: Recipe
  readonly problems: readonly Problem[]
}

export function previewRecipe(input: RecipeInput & { registry: Registry }): preview.RecipePreview {
  return preview.previewRecipe(input, outsideAJob(input.registry))
}

/** The dataset that a recipe makes of training data. For other data there is `applyRecipe`. */
export function recipeDataset(input: Omit<RecipeInput, 'purpose'> & { roles?: ChosenRoles }): Made {
  const { material, ...made } = applyRecipe(input)
  return { ...made, dataset: datasetOf(material, input.roles) }
}

export { applyRecipe }

/** The instances as a learner would see them if it were trained on all rows: to look at, not to test on. */
export function fitOnAllRows({
  dataset,
  registry,
}: {
  dataset: Dataset
  registry: Registry
}): Omit<Made, 'recipe'> {
  if (!dataset.origin?.learned.length) return { dataset, problems: [] }
  const { training, problems } = fitSteps(dataset, labelledRows(dataset), outsideAJob(registry))
  return {
    dataset: { ...training, origin: training.origin && { ...training.origin, learned: [] } },
    problems,
  }
}

function outsideAJob(registry: Registry): LearningContext {
  return makeContext(
    { registry, random: seededRandom(DEFAULT_SEED, 1), notes: new Set() },
    NO_PROGRESS,
  )
}
