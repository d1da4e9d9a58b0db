import type { DatasetDetails, DatasetOverview, TestFileOverview } from '../../../core/api'
import { valueCounts } from '../../../core/data/column'
import { unlabelledWarnings, type Dataset } from '../../../core/data/dataset'
import type { ChosenStep } from '../../../core/data/provenance'
import { findColumn, pageOf, type Paging, type Row } from '../../../core/data/sheet'
import type { FormatId } from '../../../core/formats/formats'
import {
  sentencePage,
  type SentencePage,
  type SheetSummary,
} from '../../../core/formats/read/preview'
import type { ReadSource } from '../../../core/formats/read/read-source'
import { summariseAnswers } from '../../../core/profile/profile'
import { nearDuplicatesIn } from '../../../core/recipes/merging'
import type { Pipeline } from '../../../core/recipes/pipeline'
import { fittingAsSaved, withEarlierCuts, type Recipe } from '../../../core/recipes/recipe'
import { keepRows } from '../../../core/recipes/step-data'
import type { StoredPipeline } from '../../../runner/datasets/datasets'
import { MISSING } from '../../../sdk'
import { outlineOf, type FeatureOutline } from '../../../sdk/formula/propose'
import { all, one, recipeIn, type Db } from '../file/sql'
import { loadSheet, sheetTraits } from './sheets'
import { howRead, sourceEntry, sourceRequest, type SourceEntry } from './sources'

interface DatasetRow {
  id: number
  name: string
  credit: string | null
  sheet_id: number
  roles: string
  recipe: string | null
  choices: string
}

export function listDatasets(db: Db): DatasetOverview[] {
  const rows = all<DatasetRow & { summary: string }>(
    db,
    `SELECT datasets.*, summary FROM datasets JOIN sheets ON sheets.id = sheet_id
     WHERE deleted IS NULL ORDER BY datasets.id`,
  )
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    credit: row.credit ?? undefined,
    ...(JSON.parse(row.summary) as SheetSummary),
    ...sheetTraits(db, row.sheet_id, JSON.parse(row.roles)),
    roles: JSON.parse(row.roles),
    recipe: recipeIn(row),
    testFiles: all<TestFileOverview>(
      db,
      `SELECT test_files.id, name, summary ->> 'rows' AS rows
       FROM test_files JOIN sheets ON sheets.id = sheet_id JOIN sources ON sources.id = source_id
       WHERE deleted IS NULL AND dataset_id = ? ORDER BY 1`,
      row.id,
    ),
  }))
}

export function datasetRow(db: Db, datasetId: number): DatasetRow {
  return one<DatasetRow>(db, 'SELECT * FROM datasets WHERE id = ?', datasetId)
}

export function loadDataset(db: Db, datasetId: number): Dataset {
  const row = datasetRow(db, datasetId)
  return { ...loadSheet(db, row.sheet_id), roles: JSON.parse(row.roles) }
}

/** The dataset as far as new data depends on it: without its rows, unless a step learns from them. */
export function datasetForNewData(db: Db, datasetId: number): Dataset {
  const dataset = loadDataset(db, datasetId)
  return dataset.provenance?.learned.length ? dataset : keepRows(dataset, new Int32Array())
}

export function loadTestFile(db: Db, datasetId: number, id: number): ReadSource {
  const row = one<{ sheet_id: number; source_id: number }>(
    db,
    'SELECT * FROM test_files WHERE id = ? AND dataset_id = ?',
    id,
    datasetId,
  )
  return { sheet: loadSheet(db, row.sheet_id), ...howRead(db, row.source_id) }
}

/** How the dataset was made, as the user chose it. */
export function chosenPipeline(db: Db, datasetId: number): Pipeline<SourceEntry> {
  const { file, others } = sourcesBy(db, datasetId, sourceEntry)
  const row = datasetRow(db, datasetId)
  const recipe = recipeIn(row)
  const { steps, roles } = keepingRanges(JSON.parse(row.choices), recipe)
  return {
    steps: recipe?.version === 1 ? steps.map(withEarlierCuts).map(fittingAsSaved) : steps,
    roles,
    file,
    others,
  }
}

type Choices = Pick<Pipeline, 'steps' | 'roles'>

/** Until format 3, ranges were the default, so a dataset could have them without choosing them. */
function keepingRanges({ steps, roles }: Choices, recipe?: Recipe): Choices {
  const isClassStep = ({ step }: ChosenStep): boolean => step === 'choose-class'
  const filled = recipe?.steps.find(isClassStep)
  if (filled?.options.treat !== 'bins') return { steps, roles }
  if (!steps.some(isClassStep)) return { steps, roles: { ...roles, treat: 'bins' } }
  const ranged = steps.map((step) => (isClassStep(step) && !step.options.treat ? filled : step))
  return { steps: ranged, roles }
}

/** The sources and the recipe, which test data and new data follow. */
export function storedPipeline(db: Db, datasetId: number): StoredPipeline {
  return { ...sourcesBy(db, datasetId, sourceRequest), recipe: recipeIn(datasetRow(db, datasetId)) }
}

export function datasetFormat(db: Db, datasetId: number): FormatId {
  return sourcesBy(db, datasetId, howRead).file.reading.format
}

export function listSources(db: Db): SourceEntry[] {
  return all<{ id: number }>(db, 'SELECT id FROM datasets WHERE deleted IS NULL')
    .flatMap(({ id }) => sourcesOf(db, id))
    .map(({ id }) => sourceEntry(db, id))
}

/** They have only the user's choices: in the rest, a test file follows its dataset as that is now read. */
export function testSources(db: Db, datasetId: number): { id: number; source: SourceEntry }[] {
  const sql = 'SELECT id, source_id FROM test_files WHERE deleted IS NULL AND dataset_id = ?'
  const rows = all<{ id: number; source_id: number }>(db, sql, datasetId)
  return rows.map((row) => ({ id: row.id, source: sourceEntry(db, row.source_id) }))
}

export function datasetRows(db: Db, datasetId: number, { start, count }: Paging): Row[] {
  return pageOf(loadDataset(db, datasetId), start, count)
}

export function datasetSentences(db: Db, datasetId: number, paging: Paging): SentencePage {
  return sentencePage(loadDataset(db, datasetId), paging)
}

export function datasetOutlines(db: Db, datasetId: number): FeatureOutline[] {
  return loadDataset(db, datasetId).columns.map(outlineOf)
}

const MOST_VALUES = 500

export function datasetValues(db: Db, datasetId: number, name: string): string[] {
  const column = findColumn(loadDataset(db, datasetId), name)
  const counts = valueCounts(column)
  return [...counts.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .map((code) => column.values[code])
    .filter((value) => value !== MISSING)
    .slice(0, MOST_VALUES)
}

export function datasetDetails(db: Db, datasetId: number): DatasetDetails {
  const dataset = loadDataset(db, datasetId)
  return {
    ...summariseAnswers(dataset),
    nearDuplicates: nearDuplicatesIn(dataset, recipeIn(datasetRow(db, datasetId))?.steps),
    warnings: datasetWarnings(db, datasetId),
  }
}

export function datasetWarnings(db: Db, datasetId: number): string[] {
  const dataset = loadDataset(db, datasetId)
  return [
    ...new Set(sourcesOf(db, datasetId).flatMap(({ id }) => howRead(db, id).warnings)),
    ...unlabelledWarnings(dataset, dataset.roles.class),
  ]
}

function sourcesBy<File>(
  db: Db,
  datasetId: number,
  load: (db: Db, id: number) => File,
): Pick<Pipeline<File>, 'file' | 'others'> {
  const [own, ...others] = sourcesOf(db, datasetId)
  return {
    file: load(db, own.id),
    others: Object.fromEntries(others.map(({ reference, id }) => [reference, load(db, id)])),
  }
}

/** The dataset's own source, which has no reference, and then the others of its recipe. */
function sourcesOf(db: Db, datasetId: number): { id: number; reference: string | null }[] {
  const sql = `SELECT source_id AS id, reference FROM dataset_sources
    WHERE dataset_id = ? ORDER BY position`
  return all(db, sql, datasetId)
}
