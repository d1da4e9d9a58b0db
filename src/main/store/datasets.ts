import { MISSING } from '../../sdk'
import type {
  DatasetDetails,
  DatasetOverview,
  Paging,
  Row,
  SheetSummary,
  TestFileOverview,
} from '../../core/bridge'
import { valueCounts } from '../../core/data/column'
import {
  classesOf,
  makeDataset,
  unlabelledWarnings,
  type Dataset,
  type Roles,
} from '../../core/data/dataset'
import { pageOf } from '../../core/data/sheet'
import { makeSplit } from '../../core/evaluation/split'
import type { ReadSource } from '../../core/formats/read'
import { insertSheet, loadSheet } from './sheets'
import { howRead, insertSource, type ImportedSource } from './sources'
import { all, execute, insert, one, type Db } from './sql'

export interface NewDataset {
  readonly name: string
  readonly credit?: string
  readonly roles: Roles
}

interface DatasetRow {
  id: number
  name: string
  credit: string | null
  sheet_id: number
  roles: string
}

export function addDataset(db: Db, imported: ImportedSource, dataset: NewDataset): number {
  const { roles } = makeDataset(imported.sheet, dataset.roles)
  const id = insert(db, 'datasets', {
    name: unusedName(db, 'datasets', dataset.name),
    credit: dataset.credit,
    roles,
    sheet_id: insertSheet(db, imported.sheet),
  })
  insert(db, 'dataset_sources', {
    dataset_id: id,
    position: 0,
    source_id: insertSource(db, imported),
  })
  return id
}

/** Refuses a file on which the dataset could not be tested. */
export function addTestFile(db: Db, imported: ImportedSource, datasetId: number): number {
  makeSplit(loadDataset(db, datasetId), { kind: 'test-file', seed: 0 }, imported.sheet)
  return insert(db, 'test_files', {
    dataset_id: datasetId,
    source_id: insertSource(db, imported),
    sheet_id: insertSheet(db, imported.sheet),
  })
}

export function setRoles(db: Db, datasetId: number, chosen: Roles): void {
  const { roles } = makeDataset(loadDataset(db, datasetId), chosen)
  execute(db, 'UPDATE datasets SET roles = ? WHERE id = ?', JSON.stringify(roles), datasetId)
}

/** The name, with a number after it if it is taken. */
export function unusedName(db: Db, table: 'datasets' | 'studies', name: string): string {
  const taken = all<{ name: string }>(db, `SELECT name FROM ${table}`).map((row) => row.name)
  let unused = name
  for (let number = 2; taken.includes(unused); number++) unused = `${name} (${number})`
  return unused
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
    roles: JSON.parse(row.roles),
    testFiles: all<TestFileOverview>(
      db,
      `SELECT test_files.id, name, summary ->> 'rows' AS rows
       FROM test_files JOIN sheets ON sheets.id = sheet_id JOIN sources ON sources.id = source_id
       WHERE dataset_id = ? ORDER BY 1`,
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

export function loadTestFile(db: Db, datasetId: number, id: number): ReadSource {
  const row = one<{ sheet_id: number; source_id: number }>(
    db,
    'SELECT * FROM test_files WHERE id = ? AND dataset_id = ?',
    id,
    datasetId,
  )
  return { sheet: loadSheet(db, row.sheet_id), ...howRead(db, row.source_id) }
}

/** The dataset's rows and how its first source was read, which its test files follow. */
export function trainingSource(db: Db, datasetId: number): ReadSource {
  return { sheet: loadDataset(db, datasetId), ...howRead(db, sourceIds(db, datasetId)[0]) }
}

export function datasetRows(db: Db, datasetId: number, { start, count }: Paging): Row[] {
  return pageOf(loadDataset(db, datasetId), start, count)
}

export function datasetDetails(db: Db, datasetId: number): DatasetDetails {
  const dataset = loadDataset(db, datasetId)
  const classes = classesOf(dataset)
  const counts = valueCounts(classes)
  return {
    classes: classes.values
      .map((name, code) => ({ name, count: counts[code] }))
      .filter(({ name }) => name !== MISSING)
      .sort((a, b) => b.count - a.count),
    warnings: [
      ...sourceIds(db, datasetId).flatMap((id) => howRead(db, id).warnings),
      ...unlabelledWarnings(dataset, dataset.roles.class),
    ],
  }
}

function sourceIds(db: Db, datasetId: number): number[] {
  const sql = 'SELECT source_id FROM dataset_sources WHERE dataset_id = ? ORDER BY position'
  return all<{ source_id: number }>(db, sql, datasetId).map((row) => row.source_id)
}
