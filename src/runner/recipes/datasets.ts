// From a dataset's sources to its rows, and from a test file to rows that match them.
import type { DatasetPlan } from '../../core/bridge'
import { makeDataset, type Dataset } from '../../core/data/dataset'
import type { Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import type { ReadSource } from '../../core/formats/read'
import type { Making } from '../../core/models/preparation'
import { applyRecipe, describeProblem, type RecipeInput } from '../../core/recipes/apply'
import { withClassStep } from '../../core/recipes/offers'
import { RECIPE_VERSION, sheetsNeeded, type Recipe } from '../../core/recipes/recipe'
import { settleRoles, type Settled } from '../../core/recipes/settle'
import type { Material } from '../../core/recipes/step'
import { readRequested, type SourceRequest } from '../sources'

export type Plan = DatasetPlan<SourceRequest>
type HowRead = Pick<ReadSource, 'reading' | 'warnings'>

export interface BuiltDataset extends HowRead {
  readonly dataset: Dataset
  /** With every guess filled in. Absent if the source's rows are the instances as they stand. */
  readonly recipe?: Recipe
  /** The other sheets that the recipe uses. */
  readonly others: Readonly<Record<string, HowRead>>
}

/** A stored dataset, as far as other data must follow it. */
export interface Training extends Pick<Plan, 'file' | 'others'> {
  readonly recipe?: Recipe
}

interface ReadPlan {
  readonly read: ReadSource
  readonly others: readonly (readonly [reference: string, read: ReadSource])[]
  readonly input: RecipeInput
}

export async function readPlan(plan: Omit<Plan, 'roles'>): Promise<ReadPlan> {
  const recipe: Recipe = { version: RECIPE_VERSION, steps: plan.steps }
  const read = await readRequested(plan.file)
  const others = await Promise.all(
    sheetsNeeded(recipe)
      .filter((reference) => Object.hasOwn(plan.others, reference))
      .map(async (reference) => [reference, await readRequested(plan.others[reference])] as const),
  )
  const sheets = Object.fromEntries(others.map(([reference, { sheet }]) => [reference, sheet]))
  return { read, others, input: { recipe, sheet: read.sheet, others: sheets } }
}

function readTraining({ recipe, ...sources }: Training): Promise<ReadPlan> {
  return readPlan({ ...sources, steps: recipe?.steps ?? [] })
}

export async function readMaking(training: Training): Promise<Making> {
  const { read, input } = await readTraining(training)
  return { read, recipe: training.recipe, others: input.others }
}

export async function buildDataset(plan: Plan): Promise<BuiltDataset> {
  const { read, others, input } = await readPlan(plan)
  const { material, recipe, problems } = applyRecipe(input)
  const settled = settleRoles(material, read.sheet, plan.roles)
  if (!settled) throw new InputError('choose the class.', read.sheet)
  const { numericClass } = settled
  const steps = numericClass ? withClassStep(recipe.steps, numericClass.step) : recipe.steps
  const isPlain = steps.length === 0
  return {
    dataset: isPlain ? makeDataset(read.sheet, settled.roles) : settledDataset(settled),
    recipe: isPlain ? undefined : { ...recipe, steps },
    reading: read.reading,
    warnings: [
      ...read.warnings,
      ...problems.map(describeProblem),
      ...(numericClass ? [numericClass.message] : []),
    ],
    others: Object.fromEntries(
      others.map(([reference, { reading, warnings }]) => [reference, { reading, warnings }]),
    ),
  }
}

export function settledDataset({ material, roles }: Pick<Settled, 'material' | 'roles'>): Dataset {
  return makeDataset({ ...sheetOf(material), origin: material.origin }, roles)
}

export interface TestRequest {
  readonly file: SourceRequest
  readonly training: Training
}

/** The test file as its training file's recipe leaves it. */
export async function buildTestSheet({ file, training }: TestRequest): Promise<ReadSource> {
  const { read, input } = await readTraining(training)
  const test = await readRequested(file, read)
  if (!training.recipe) return test
  const { material, problems } = applyRecipe({ ...input, sheet: test.sheet, purpose: 'test' })
  const warnings = [...test.warnings, ...problems.map(describeProblem)]
  return { ...test, sheet: sheetOf(material), warnings }
}

function sheetOf({ file, rows, columns, lines, sentenceStarts, documents }: Material): Sheet {
  return { file, rows, columns, lines, sentenceStarts, documents }
}
