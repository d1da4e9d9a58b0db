// The one route from a dataset's sources to its rows, and from a test file to rows that match them.
// Recipe code is loaded only where it is needed, since most commands do without it.
import { makeDataset, type Dataset } from '../../core/data/dataset'
import type { ChosenRoles, Sheet } from '../../core/data/sheet'
import { InputError, messageOf } from '../../core/errors'
import { FORMATS } from '../../core/formats/formats'
import { formColumnsOf } from '../../core/formats/read/form-columns'
import type { ReadSource } from '../../core/formats/read/read-source'
import type { Reading, Source, SourceRequest } from '../../core/formats/reading'
import type { NumericClass } from '../../core/recipes/numeric-class'
import type { HowRead, Pipeline, ReadPipeline } from '../../core/recipes/pipeline'
import type { Recipe } from '../../core/recipes/recipe'
import { canTreat, settleRoles, standingChoices, type Settled } from '../../core/recipes/settle'
import type { Purpose, StepData } from '../../core/recipes/step'
import { describeProblem, stepDataOf } from '../../core/recipes/step-data'
import { withTokenForms } from '../../core/recipes/token-forms'
import { listed } from '../../core/wording'
import { readRequested } from './sources'

export interface BuiltDataset extends HowRead {
  readonly dataset: Dataset
  /** With every guess filled in. Absent if the source's rows are the instances as they stand. */
  readonly recipe?: Recipe
  /** The other sheets that the recipe uses. */
  readonly others: Readonly<Record<string, HowRead>>
  readonly numericClass?: NumericClass
}

/** A stored dataset's pipeline, as far as test files and new data must follow it. */
export interface StoredPipeline extends Pick<Pipeline, 'file' | 'others'> {
  readonly recipe?: Recipe
}

/** A pipeline's rows once its steps have run, before any column has a role. */
export interface AppliedPipeline extends ReadPipeline {
  readonly data: StepData
  /** What the steps have to say. */
  readonly problems: readonly string[]
}

export async function readPipeline({
  file,
  others,
  steps,
}: Omit<Pipeline, 'roles'>): Promise<ReadPipeline> {
  const read = await readRequested(file)
  if (steps.length === 0) return { read, others: {}, howRead: {} }
  const { RECIPE_VERSION, usualReadings } = await import('../../core/recipes/recipe')
  const recipe: Recipe = { version: RECIPE_VERSION, steps }
  const sheets = await Promise.all(
    [...usualReadings(recipe)]
      .filter(([reference]) => Object.hasOwn(others, reference))
      .map(
        async ([reference, usual]) =>
          [reference, await readOther(others[reference], usual, read)] as const,
      ),
  )
  return {
    read,
    recipe,
    others: Object.fromEntries(sheets.map(([reference, { sheet }]) => [reference, sheet])),
    howRead: Object.fromEntries(
      sheets.map(([reference, { reading, warnings }]) => [reference, { reading, warnings }]),
    ),
  }
}

/** Refuses to take a workbook's own sheet for another, only because none was named. */
export async function readChosen(pipeline: Omit<Pipeline, 'roles'>): Promise<ReadPipeline> {
  const read = await readPipeline(pipeline)
  const { reading, sheets = [] } = read.read
  const doubled = Object.keys(read.howRead).find(
    (reference) =>
      pipeline.others[reference].reading.sheet === undefined &&
      read.howRead[reference].reading.sheet === reading.sheet &&
      isSameFile(pipeline.others[reference].source, pipeline.file.source),
  )
  if (doubled === undefined || sheets.length < 2) return read
  const others = sheets.filter((sheet) => sheet !== reading.sheet)
  throw new InputError(
    `which sheet is to be added to "${reading.sheet}"? The others are: ${listed(others)}. A recipe file names one as "${doubled}#${others[0]}".`,
    read.read.sheet,
  )
}

function isSameFile(one: Source, other: Source): boolean {
  return 'bytes' in one && 'bytes' in other && Buffer.compare(one.bytes, other.bytes) === 0
}

/** Text that is stacked on text is cut as that is. */
function readOther(
  { source, reading }: SourceRequest,
  usual: Partial<Reading>,
  first: ReadSource,
): Promise<ReadSource> {
  const { tokeniser } = first.reading
  return readRequested({
    source,
    reading: { ...(tokeniser === '0.1' && { tokeniser }), ...usual, ...reading },
  })
}

export function readStored({ recipe, ...sources }: StoredPipeline): Promise<ReadPipeline> {
  return readPipeline({ ...sources, steps: recipe?.steps ?? [] })
}

export async function runSteps(
  pipeline: ReadPipeline,
  sheet = pipeline.read.sheet,
  purpose?: Purpose,
): Promise<AppliedPipeline> {
  const { recipe, others } = pipeline
  if (!recipe) return { ...pipeline, data: stepDataOf(sheet), problems: [] }
  const { applyRecipe } = await import('../../core/recipes/apply')
  const { problems, ...applied } = applyRecipe({ recipe, others, sheet, purpose })
  return { ...pipeline, ...applied, problems: problems.map(describeProblem) }
}

/** A file that is read for TiMBL's options keeps all its columns, as it does in TiMBL. */
export function rolesIn(
  { data, read }: Pick<AppliedPipeline, 'data' | 'read'>,
  chosen: ChosenRoles,
): Settled {
  return settleRoles(data, read.sheet, chosen, read.reading.asTimbl)
}

/** With `keepsNumbers`, numbers in the class column stay plain labels unless the user chose otherwise. */
export async function settleDataset(
  given: AppliedPipeline,
  chosen: ChosenRoles,
  keepsNumbers = given.read.reading.asTimbl,
): Promise<BuiltDataset> {
  // A saved study's table stays a table of classes, unless its recipe says otherwise.
  const form = keepsNumbers ? FORMATS[given.read.reading.format].form : formColumnsOf(given.read)
  const asForm =
    form && (await import('../../core/recipes/form-class')).withFormClass(given, form, chosen)
  const applied = { ...given, ...asForm }
  const settled = rolesIn(applied, chosen)
  const className = settled.roles.class
  const classed =
    !chosen.treat && (keepsNumbers || !canTreat(applied.data, className))
      ? undefined
      : (await import('../../core/recipes/numeric-class')).withNumericClass(
          applied.data,
          className,
          chosen.treat,
          applied.recipe,
        )
  const { data, recipe } = classed ?? applied
  const ofTokens = keepsNumbers ? undefined : withTokenForms(data, className)
  const { sheet, reading, warnings } = applied.read
  return {
    dataset: datasetWith(ofTokens ?? (recipe || sheet.together ? data : sheet), settled),
    recipe,
    reading,
    warnings: [...warnings, ...applied.problems, ...(classed?.problems.map(describeProblem) ?? [])],
    others: applied.howRead,
    numericClass: classed?.numericClass,
  }
}

export function datasetWith(rows: Sheet | StepData, { roles, leftOut }: Settled): Dataset {
  const sheet = 'provenance' in rows ? { ...sheetOf(rows), provenance: rows.provenance } : rows
  return makeDataset({ ...sheet, ...(leftOut.length > 0 && { leftOut }) }, roles)
}

/** What the app's form asks for. A command or a study file, whose choices are typed, has `loadData`. */
export async function buildDataset(pipeline: Pipeline): Promise<BuiltDataset> {
  const applied = await runSteps(await readChosen(pipeline))
  const chosen = standingChoices(applied.data, pipeline.roles, formColumnsOf(applied.read))
  if (!chosen) throw new InputError('choose the class.', applied.read.sheet)
  return settleDataset(applied, chosen)
}

export interface TestRequest {
  readonly file: SourceRequest
  readonly training: StoredPipeline
}

export async function buildTestSheet({ file, training }: TestRequest): Promise<ReadSource> {
  return testSheetFor(await readStored(training), file)
}

/** The test file as its training file's recipe leaves it. */
export async function testSheetFor(
  training: ReadPipeline,
  file: SourceRequest,
): Promise<ReadSource> {
  const test = await readRequested(file, training.read)
  if (!training.recipe) return test
  const { data, problems } = await runSteps(training, test.sheet, 'test')
  return { ...test, sheet: sheetOf(data), warnings: [...test.warnings, ...problems] }
}

function sheetOf(data: StepData): Sheet {
  const { file, rows, columns, lines, sentenceStarts, translations, documents } = data
  const sheet = { file, rows, columns, lines, sentenceStarts, documents }
  return sentenceStarts && translations ? { ...sheet, translations } : sheet
}

/** For a dataset that is being revised. */
export function rebuildTestSheet(request: TestRequest): Promise<ReadSource> {
  return buildTestSheet(request).catch((error: unknown) => {
    const advice = 'A test file no longer fits, so save this as a new dataset.'
    throw new InputError(`${advice} ${messageOf(error)}`)
  })
}
