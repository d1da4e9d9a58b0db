// From whatever the user gives a model to rows that it can predict, or count its rules on.
import { classesOf, labelledRows, type Dataset } from '../../core/data/dataset'
import type { ChosenStep } from '../../core/data/provenance'
import type { Sheet } from '../../core/data/sheet'
import { located } from '../../core/errors'
import {
  asRowsOf,
  prepareRows,
  readNewRows,
  type Given,
  type NewRows,
} from '../../core/models/new-data'
import { fitSteps } from '../../core/recipes/fit'
import type { Recipe } from '../../core/recipes/recipe'
import { keepRows, withColumn } from '../../core/recipes/step-data'
import type { OpenModel } from './open-model'

/** A dataset or test file of the project. */
export interface StoredRows {
  readonly sheet: Sheet
  /** The recipe that has made them, if one has. */
  readonly recipe?: Recipe
  /** Whether they are the very rows that the model was trained on. */
  readonly isTraining: boolean
}

export type Rows = Pick<NewRows, 'dataset' | 'warnings'> & Partial<Pick<NewRows, 'reading'>>

export async function rowsFor(model: OpenModel, given: Given | StoredRows): Promise<Rows> {
  const isStored = typeof given === 'object' && 'sheet' in given
  return isStored ? storedRowsFor(model, given) : readNewRows(model.saved.pipeline, given)
}

/** The instances as the learner sees them, with the classes that are known. */
export function instancesFor(model: OpenModel, stored: StoredRows): Dataset {
  const dataset = model.shown(storedRowsFor(model, stored).dataset)
  if (model.manifest.kind === 'tagger') return dataset
  if (stored.isTraining) {
    // With the model's seed, the steps give the instances that it was trained on.
    const rows = labelledRows(dataset)
    const { steps } = model.saved
    if (steps.length > 0) return fitSteps(dataset, rows, model.context(), steps).training
    return rows.length === dataset.rows ? dataset : keepRows(dataset, rows)
  }
  const instances = model.instancesOf(dataset)
  return model.expansion ? instances : withColumn(instances, classesOf(dataset))
}

/** Rows that no recipe has touched go through the model's. Others are instances already. */
export function storedRowsFor(
  { saved }: OpenModel,
  { sheet, recipe, isTraining }: StoredRows,
): Rows {
  const { pipeline } = saved
  if (isTraining) return { dataset: { ...sheet, roles: pipeline.outline.roles }, warnings: [] }
  // Choosing a number to predict leaves the rows as they were read.
  const isNumberStep = ({ step, options }: ChosenStep): boolean =>
    step === 'choose-class' && options.treat === 'number'
  if (!recipe || recipe.steps.every(isNumberStep)) return prepareRows(pipeline, sheet, 'test')
  const isSame = JSON.stringify(recipe.steps) === JSON.stringify(pipeline.recipe?.steps)
  const doubt = "another recipe than the model's made these instances. Features match by name."
  return { dataset: asRowsOf(pipeline, sheet), warnings: isSame ? [] : [located(doubt, sheet)] }
}
