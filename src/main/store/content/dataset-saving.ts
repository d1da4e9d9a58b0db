// Stores what workers have built from sources, each in one transaction.
import { isDeepStrictEqual } from 'node:util'
import { featuresOf, makeDataset } from '../../../core/data/dataset'
import type { Roles } from '../../../core/data/sheet'
import type { ReadSource } from '../../../core/formats/read/read-source'
import type { SourceRequest } from '../../../core/formats/reading'
import type { Pipeline } from '../../../core/recipes/pipeline'
import type { Recipe } from '../../../core/recipes/recipe'
import { defaultsNotes } from '../../../core/recipes/role-notes'
import { makeSplit } from '../../../core/splits/split'
import { testingOf } from '../../../core/studies/comparisons'
import type { BuiltDataset } from '../../../runner/datasets/datasets'
import type { LoadedStudy } from '../../../runner/studies/loading'
import type { PlannedRun } from '../../../runner/studies/planning'
import { execute, insert, update, type Columns, type Db } from '../file/sql'
import { saveDashboard } from './dashboards'
import { chosenPipeline, datasetRow, loadDataset } from './datasets'
import { makeTestFileDeletionsFinal, purgeUnused } from './deleting'
import { unusedName } from './names'
import { insertSheet } from './sheets'
import { insertSource, type ImportedSource, type StoredSource } from './sources'
import { addStudy } from './studies'

interface DatasetDefinition {
  readonly roles: Roles
  /** With every guess filled in. */
  readonly recipe?: Recipe
  /** The steps and roles as the user gave them, for changing the dataset later. */
  readonly choices?: Pick<Pipeline, 'steps' | 'roles'>
  /** The other sheets that the recipe names, by reference. */
  readonly others?: Readonly<Record<string, StoredSource>>
}

interface NewDataset extends DatasetDefinition {
  readonly name: string
  readonly credit?: string
}

export function addDataset(db: Db, imported: ImportedSource, dataset: NewDataset): number {
  const id = insert(db, 'datasets', {
    name: unusedName(db, 'datasets', dataset.name),
    credit: dataset.credit,
    ...datasetColumns(db, imported, dataset),
  })
  insertSources(db, id, imported, dataset)
  return id
}

/** Gives a dataset and its test files new rows. Its studies keep the sheets that they have. */
export function replaceDataset(
  db: Db,
  datasetId: number,
  imported: ImportedSource,
  definition: DatasetDefinition,
  testFiles: readonly (ImportedSource & { id: number })[],
): void {
  const state = (): unknown[] => {
    const { sheet_id, roles, recipe } = datasetRow(db, datasetId)
    return [sheet_id, roles, recipe]
  }
  const [before, { sheet_id }] = [state(), datasetRow(db, datasetId)]
  update(db, 'datasets', datasetId, datasetColumns(db, imported, definition, sheet_id))
  // Other sources tell a study that its dataset has changed, so one that is saved as it was keeps them.
  if (!isDeepStrictEqual(before, state()) || !readsAlike(db, datasetId, imported, definition)) {
    execute(db, 'DELETE FROM dataset_sources WHERE dataset_id = ?', datasetId)
    insertSources(db, datasetId, imported, definition)
  }
  for (const test of testFiles) update(db, 'test_files', test.id, testColumns(db, test, datasetId))
  // Brought back, a deleted one would have the rows of the earlier recipe.
  makeTestFileDeletionsFinal(db, datasetId)
  purgeUnused(db)
}

export function addTestFile(db: Db, imported: ImportedSource, datasetId: number): number {
  return insert(db, 'test_files', testColumns(db, imported, datasetId))
}

/** Whether the dataset's stored sources have these names, and these choices for reading them. */
function readsAlike(
  db: Db,
  id: number,
  own: StoredSource,
  { others = {} }: DatasetDefinition,
): boolean {
  const stored = chosenPipeline(db, id)
  return isDeepStrictEqual(
    [stored.file, ...Object.values(stored.others)].map(({ name, reading }) => [name, reading]),
    [own, ...Object.values(others)].map(({ source, chosen = {} }) => [source.name, chosen]),
  )
}

function datasetColumns(
  db: Db,
  { sheet }: ImportedSource,
  definition: DatasetDefinition,
  likelySheetId?: number,
): Columns {
  const { roles } = makeDataset(sheet, definition.roles)
  const { recipe, choices = { steps: [], roles } } = definition
  return { roles, recipe, choices, sheet_id: insertSheet(db, sheet, likelySheetId) }
}

function insertSources(
  db: Db,
  id: number,
  own: StoredSource,
  { others = {} }: DatasetDefinition,
): void {
  const sources = [[undefined, own] as const, ...Object.entries(others)]
  sources.forEach(([reference, source], position) =>
    insert(db, 'dataset_sources', {
      dataset_id: id,
      position,
      reference,
      source_id: insertSource(db, source),
    }),
  )
}

/** Refuses a file on which the dataset could not be tested. */
function testColumns(db: Db, imported: ImportedSource, datasetId: number): Columns {
  makeSplit(loadDataset(db, datasetId), { kind: 'test-file', seed: 0 }, imported.sheet)
  return {
    dataset_id: datasetId,
    source_id: insertSource(db, imported),
    sheet_id: insertSheet(db, imported.sheet),
  }
}

interface Built {
  readonly pipeline: Pipeline
  readonly built: BuiltDataset
}

interface BuiltTest {
  readonly file: SourceRequest
  readonly read: ReadSource
}

export function addBuiltDataset(
  db: Db,
  dataset: Built & { name: string; credit?: string },
): number {
  const [imported, definition] = storable(dataset)
  return addDataset(db, imported, { ...definition, name: dataset.name, credit: dataset.credit })
}

export function addBuiltTest(db: Db, datasetId: number, test: BuiltTest): number {
  return addTestFile(db, importedTest(test), datasetId)
}

export function replaceBuiltDataset(
  db: Db,
  id: number,
  dataset: Built,
  tests: readonly (BuiltTest & { id: number })[],
): void {
  const testFiles = tests.map((test) => ({ ...importedTest(test), id: test.id }))
  replaceDataset(db, id, ...storable(dataset), testFiles)
}

export function addLoadedStudy(db: Db, study: LoadedStudy, runs: readonly PlannedRun[]): number {
  const { datasets, versionDifferences, comparisons } = study
  const stored = datasets.map(({ pipeline, test, split, warnings, differences, ...own }) => {
    // The app's advice on roles must not undo those of the file when the dataset is revised.
    const { dataset } = own.built
    const roles = { ...dataset.roles, used: featuresOf(dataset).map(({ name }) => name) }
    const datasetId = addBuiltDataset(db, { ...own, pipeline: { ...pipeline, roles } })
    const testFileId = test && addBuiltTest(db, datasetId, test)
    const notes = [...versionDifferences, ...differences, ...warnings]
    return { datasetId, testFileId, split, notes }
  })
  const isClosed = datasets[0].split.tagging?.closedVocabulary
  const id = addStudy(
    db,
    { ...study, tagging: isClosed ? { vocabulary: 'closed' } : {} },
    stored,
    runs,
  )
  if (comparisons) saveDashboard(db, id, { testing: testingOf(comparisons, runs) })
  return id
}

function importedTest({ file, read }: BuiltTest): ImportedSource {
  return { ...read, source: file.source, chosen: file.reading }
}

function storable({ pipeline, built }: Built): [ImportedSource, DatasetDefinition] {
  const { dataset, recipe, others, numericClass, ...howRead } = built
  const stored = Object.entries(others).map(([reference, read]) => {
    const { source, reading: chosen } = pipeline.others[reference]
    return [reference, { ...read, source, chosen }]
  })
  const { source, reading: chosen } = pipeline.file
  const warnings = [...howRead.warnings, ...defaultsNotes({ dataset, numericClass }, 'app')]
  const choices = { steps: pipeline.steps, roles: pipeline.roles }
  return [
    { ...howRead, warnings, sheet: dataset, source, chosen },
    { roles: dataset.roles, recipe, choices, others: Object.fromEntries(stored) },
  ]
}
