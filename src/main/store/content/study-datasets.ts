// A study keeps each dataset as it was: its rows, roles, recipe, sources and any dictionary.
import { unlabelledWarnings, type Dataset } from '../../../core/data/dataset'
import { InputError } from '../../../core/errors'
import type { SourceRequest } from '../../../core/formats/reading'
import type { Recipe } from '../../../core/recipes/recipe'
import type { Fold, Split, SplitPlan } from '../../../core/splits/split'
import type { SplitOutline } from '../../../core/studies/changes'
import type { DatasetChoice } from '../../../core/studies/design'
import type { FoldOutline, StudiedDataset } from '../../../core/studies/results'
import type { SavedDataset } from '../../../runner/studies/folder'
import { fromStretches, inStretches } from '../file/integers'
import { all, execute, insert, integersOf, one, recipeIn, type Db } from '../file/sql'
import { datasetRow, datasetWarnings, loadTestFile } from './datasets'
import { insertSheet, loadSheet } from './sheets'
import { howRead, sourceRequest } from './sources'

export interface SplitDataset extends DatasetChoice {
  readonly split: Split
  /** The sheet that was split, if the user could have revised the dataset meanwhile. */
  readonly sheetId?: number
  /** What to show with the results, beside the warnings that the dataset has itself. */
  readonly notes: readonly string[]
}

interface StudyDatasetRow {
  id: number
  dataset_id: number
  sheet_id: number
  roles: string
  recipe: string | null
  tagging: string
  warnings: string
}

/** The number of test rows and of training rows in a row of `folds`. */
const TEST_SIZE = 'length(test) / 4'
const TRAINING_SIZE = 'ifnull(train_count, length(train) / 4)'

export function addStudyDataset(
  db: Db,
  studyId: number,
  position: number,
  { datasetId, testFileId, split, sheetId, notes }: SplitDataset,
): void {
  const { dataset, folds, tagging = {} } = split
  const test = testFileId === undefined ? undefined : loadTestFile(db, datasetId, testFileId)
  const own = datasetRow(db, datasetId)
  if (sheetId !== undefined && sheetId !== own.sheet_id)
    throw new InputError(`${own.name} was changed while this study was being set up. Try again.`)
  const warnings = [
    ...datasetWarnings(db, datasetId),
    ...(test ? [...test.warnings, ...unlabelledWarnings(test.sheet, dataset.roles.class)] : []),
    ...notes,
  ]
  const id = insert(db, 'study_datasets', {
    study_id: studyId,
    position,
    dataset_id: datasetId,
    test_file_id: testFileId,
    // With a test file, the folds point into the rows of both files.
    sheet_id: test ? insertSheet(db, dataset, lastSheetWith(db, testFileId)) : own.sheet_id,
    roles: dataset.roles,
    recipe: own.recipe ?? undefined,
    tagging,
    warnings: [...new Set(warnings)],
  })
  execute(
    db,
    `INSERT INTO study_sources
       SELECT @id, 0, reference, source_id FROM dataset_sources WHERE dataset_id = @datasetId
       UNION ALL SELECT @id, 1, NULL, source_id FROM test_files WHERE id = @testFileId`,
    { id, datasetId, testFileId: testFileId ?? null },
  )
  folds.forEach(({ train, test, leaveOneOut }, index) => {
    const { blob, count } = inStretches(train)
    insert(db, 'folds', {
      study_dataset_id: id,
      number: index + 1,
      leave_one_out: Number(leaveOneOut),
      test,
      train: blob,
      train_count: count,
    })
  })
}

/** That of the latest study with this test file, which the next one can most often share. */
function lastSheetWith(db: Db, testFileId?: number): number | undefined {
  const sql = 'SELECT sheet_id FROM study_datasets WHERE test_file_id = ? ORDER BY id DESC LIMIT 1'
  return all<{ sheet_id: number }>(db, sql, testFileId).at(0)?.sheet_id
}

export function studiedDatasets(db: Db, studyId: number): StudiedDataset[] {
  const rows = all<
    StudyDatasetRow & {
      name: string
      test_file_id: number | null
      test_name: string | null
      folds: number
      tested_share: number
      is_revised: number
    }
  >(
    db,
    `SELECT own.dataset_id, own.test_file_id, own.roles, datasets.name, sources.name AS test_name,
       (SELECT count(*) FROM folds WHERE study_dataset_id = own.id) AS folds,
       (SELECT total(${TEST_SIZE}) / total(${TEST_SIZE} + ${TRAINING_SIZE}) FROM folds
        WHERE study_dataset_id = own.id) AS tested_share,
       EXISTS (SELECT source_id FROM dataset_sources WHERE dataset_id = own.dataset_id
        EXCEPT SELECT source_id FROM study_sources WHERE study_dataset_id = own.id) AS is_revised
     FROM study_datasets AS own JOIN datasets ON datasets.id = own.dataset_id
       LEFT JOIN study_sources ON study_dataset_id = own.id AND is_test
       LEFT JOIN sources ON sources.id = source_id
     WHERE study_id = ? ORDER BY position`,
    studyId,
  )
  return rows.map((row) => ({
    datasetId: row.dataset_id,
    name: row.name,
    testFileId: row.test_file_id ?? undefined,
    testFileName: row.test_name ?? undefined,
    roles: JSON.parse(row.roles),
    folds: row.folds,
    testedShare: row.tested_share,
    ...(row.is_revised === 1 && { isRevised: true }),
  }))
}

export function studyDatasetRow(db: Db, studyId: number, position: number): StudyDatasetRow {
  const sql = 'SELECT * FROM study_datasets WHERE study_id = ? AND position = ?'
  return one<StudyDatasetRow>(db, sql, studyId, position)
}

export function datasetOfRun(db: Db, runId: number): Dataset {
  const sql =
    'SELECT * FROM study_datasets WHERE id = (SELECT study_dataset_id FROM runs WHERE id = ?)'
  return datasetIn(db, one<StudyDatasetRow>(db, sql, runId))
}

export function loadSplit(db: Db, studyId: number, position: number): Split {
  const { dataset, folds, tagging } = splitOutline(db, studyId, position)
  const study = one<{ split: string }>(db, 'SELECT split FROM studies WHERE id = ?', studyId)
  const { seed }: SplitPlan = JSON.parse(study.split)
  const withRows = folds.map((_, at) => loadFold(db, studyId, position, at + 1))
  return { dataset, folds: withRows, seed, tagging }
}

export function loadFold(db: Db, studyId: number, position: number, number: number): Fold {
  const { train, train_count, test, leave_one_out } = one<{
    train: Buffer
    train_count: number | null
    test: Buffer
    leave_one_out: number
  }>(
    db,
    'SELECT * FROM folds WHERE study_dataset_id = ? AND number = ?',
    studyDatasetRow(db, studyId, position).id,
    number,
  )
  return {
    train: fromStretches(train, train_count),
    test: integersOf(test),
    leaveOneOut: leave_one_out === 1,
  }
}

interface StoredOutline extends SplitOutline {
  readonly folds: readonly Omit<FoldOutline, 'number' | 'repetition'>[]
  readonly recipe?: Recipe
  readonly warnings: readonly string[]
}

/** The split with its folds' sizes in place of their rows. */
export function splitOutline(db: Db, studyId: number, position: number): StoredOutline {
  const own = studyDatasetRow(db, studyId, position)
  const rows = all<{ train: number; test: number; leave_one_out: number }>(
    db,
    `SELECT ${TRAINING_SIZE} AS train, ${TEST_SIZE} AS test, leave_one_out FROM folds
     WHERE study_dataset_id = ? ORDER BY number`,
    own.id,
  )
  return {
    dataset: datasetIn(db, own),
    recipe: recipeIn(own),
    tagging: JSON.parse(own.tagging),
    warnings: JSON.parse(own.warnings),
    folds: rows.map((row) => ({
      trainingSize: row.train,
      testSize: row.test,
      leaveOneOut: row.leave_one_out === 1,
    })),
  }
}

/** All that it takes to make the dataset and its split again. */
export function savedDataset(db: Db, studyId: number, position: number): SavedDataset {
  const own = studyDatasetRow(db, studyId, position)
  const { name, credit } = datasetRow(db, own.dataset_id)
  const sources = all<{ is_test: number; reference: string | null; source_id: number }>(
    db,
    'SELECT * FROM study_sources WHERE study_dataset_id = ? ORDER BY is_test, reference NULLS FIRST',
    own.id,
  )
  // Each of several files, and a test file, has guesses of its own, which are not stored.
  const withGuesses = (id: number): SourceRequest => {
    const request = sourceRequest(db, id)
    return 'files' in request.source ? request : { ...request, reading: howRead(db, id).reading }
  }
  const [first, ...others] = sources.filter(({ is_test }) => !is_test)
  const test = sources.find(({ is_test }) => is_test)
  return {
    name,
    credit: credit ?? undefined,
    file: withGuesses(first.source_id),
    others: Object.fromEntries(others.map((row) => [row.reference, withGuesses(row.source_id)])),
    test: test && sourceRequest(db, test.source_id),
    recipe: recipeIn(own),
    split: loadSplit(db, studyId, position),
  }
}

function datasetIn(db: Db, row: StudyDatasetRow): Dataset {
  return { ...loadSheet(db, row.sheet_id), roles: JSON.parse(row.roles) }
}
