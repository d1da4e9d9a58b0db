import * as z from 'zod'
import type { Inputs } from '../models/saved-pipeline'
import type { ValueCount } from '../profile/duplicates'
import type { ImportPreview } from '../questions/preview'
import type { NewInstances } from '../recipes/preview'
import { readingSchema, RECIPE_VERSIONS, type Recipe } from '../recipes/recipe'
import { call, paging, type Infer, type Shape } from './call'
import { dataset, exportChoice, pipeline, typedOrFile } from './data'

const recipe = z.object({
  version: z.literal(RECIPE_VERSIONS),
  reading: z.optional(readingSchema),
  steps: pipeline.shape.steps,
} satisfies Shape<Recipe>)

const newData = dataset.extend({ given: typedOrFile })
/** New words or sentences for a dataset's recipe: typed, or in a file. */
export type NewData = Infer<typeof newData>

export const recipes = {
  /** Shows what a pipeline gives. If it is unfinished or wrong, the preview says so. */
  preview: call(pipeline).gives<ImportPreview>(),
  /** What an option of the pipeline's last step can name, the commonest first. */
  values: call(z.object({ pipeline, option: z.string() })).gives<readonly ValueCount[]>(),
  /** Asks the user for a recipe file. */
  open: call().gives<Recipe | undefined>(),
  save: call(z.object({ name: z.string(), recipe })),
  inputs: call(dataset).gives<Inputs>(),
  apply: call(newData.extend(paging)).gives<NewInstances>(),
  /** Gives what the file would lose, if that stops the export, and otherwise an empty list. */
  exportInstances: call(newData.extend(exportChoice.shape)).gives<readonly string[]>(),
}
