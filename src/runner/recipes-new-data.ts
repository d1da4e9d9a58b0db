// A stored dataset's recipe, applied to new words or text.
import { MISSING } from '../sdk'
import type { Inputs, NewInstances, Paging } from '../core/bridge'
import { featuresOf, labelledRows, type Dataset } from '../core/data/dataset'
import { pageOf, summariseColumn } from '../core/data/sheet'
import type { ReadSource } from '../core/formats/read'
import type { Reading } from '../core/formats/reading'
import { applyRecipe, describeProblem, type RecipeInput } from '../core/recipes/apply'
import { applyFitted, fitSteps } from '../core/recipes/fit'
import { inputColumns, readNewSource } from '../core/recipes/new-data'
import { readTraining, type Training } from './recipes-datasets'
import { outsideAJob } from './recipes-fitting'
import type { Registry } from './registry'
import type { SourceRequest } from './sources'

interface Trained {
  readonly training: Training
  /** Its rows are needed only if a step learns from them. */
  readonly dataset: Dataset
}

export interface NewRequest extends Trained {
  /** Typed text, or a file. */
  readonly given: string | SourceRequest
  readonly registry: Registry
}

export async function inputsOf({ training, dataset }: Trained): Promise<Inputs> {
  return inputsIn((await readTraining(training)).input, dataset)
}

export async function showNewInstances(request: NewRequest & Paging): Promise<NewInstances> {
  const { sheet, ...rest } = await newInstances(request)
  return {
    ...rest,
    rows: sheet.rows,
    columns: sheet.columns.map(summariseColumn),
    page: pageOf(sheet, request.start, request.count),
  }
}

/** The instances that a learner would be given, after the columns that they were made from. */
export async function newInstances({
  training,
  dataset,
  given,
  registry,
}: NewRequest): Promise<ReadSource & Pick<NewInstances, 'ignored'>> {
  const { read, input } = await readTraining(training)
  const inputs = inputsIn(input, dataset)
  const { source, reading } = typeof given === 'string' ? typed(given, inputs) : given
  const fresh = await readNewSource(source, reading, read, inputs.columns)
  const { material, problems } = applyRecipe({ ...input, sheet: fresh.sheet, purpose: 'new' })

  let items: Dataset = { ...material, roles: dataset.roles }
  if (dataset.origin?.learned.length) {
    const context = outsideAJob(registry)
    items = applyFitted(fitSteps(dataset, labelledRows(dataset), context).steps, items, context)
  }
  const features = featuresOf(items)
  const others = items.columns.filter(
    (column) =>
      !features.includes(column) &&
      column.name !== items.roles.class &&
      column.values.some((value) => value !== MISSING),
  )
  const { file, rows, lines } = items
  return {
    sheet: { file, rows, lines, columns: [...others, ...features] },
    ignored: others.map(({ name }) => name),
    reading: fresh.reading,
    warnings: [...fresh.warnings, ...problems.map(describeProblem)],
  }
}

function inputsIn({ sheet, recipe }: RecipeInput, dataset: Dataset): Inputs {
  const features = featuresOf(dataset).map(({ name }) => name)
  const answers = [dataset.roles.class, ...(dataset.origin?.answers ?? [])]
  return {
    kind: sheet.sentenceStarts ? 'corpus' : 'table',
    columns: inputColumns(sheet, recipe.steps, { features, answers }),
  }
}

/** A few typed lines say too little to guess their format from. */
function typed(text: string, { kind, columns }: Inputs): SourceRequest {
  const isPlain = columns.length === 1
  const reading: Partial<Reading> =
    kind === 'corpus'
      ? { ...(isPlain && { format: 'text' }) }
      : { format: isPlain ? 'tsv' : 'csv', skipLines: 0 }
  return { source: { name: 'Your text', bytes: new TextEncoder().encode(text) }, reading }
}
