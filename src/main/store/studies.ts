import type {
  RunOverview,
  RunRecord,
  RunState,
  StudyOverview,
  StudyRequest,
} from '../../core/bridge'
import { unlabelledWarnings, type Dataset } from '../../core/data/dataset'
import type { Fold, Split, SplitPlan } from '../../core/evaluation/split'
import { datasetDetails, datasetRow, loadTestFile, unusedName } from './datasets'
import { insertSheet, loadSheet } from './sheets'
import { all, insert, integersOf, one, type Db } from './sql'

interface StudyRow {
  id: number
  name: string
  question: string | null
  dataset_id: number
  test_file_id: number | null
  sheet_id: number
  roles: string
  split: string
  tagging: string
  warnings: string
}

interface RunRow {
  id: number
  study_id: number
  learner: string
  label: string
  size_unit: string
  plugin_id: string
  plugin_version: string
  settings: string
  state: RunState
}

export function addStudy(
  db: Db,
  request: Omit<StudyRequest, 'learners'>,
  { dataset, folds, tagging }: Split,
  runs: readonly RunRecord[],
): number {
  const { datasetId, testFileId } = request
  const test = testFileId === undefined ? undefined : loadTestFile(db, datasetId, testFileId)
  const id = insert(db, 'studies', {
    name: unusedName(db, 'studies', request.name),
    question: request.question,
    dataset_id: datasetId,
    test_file_id: testFileId,
    // With a test file, the folds point into the rows of both files.
    sheet_id: test ? insertSheet(db, dataset) : datasetRow(db, datasetId).sheet_id,
    roles: dataset.roles,
    split: request.split,
    // The study keeps its own copy of a dictionary, as it does of its rows.
    tagging: { ...tagging, request: request.tagging },
    warnings: [
      ...datasetDetails(db, datasetId).warnings,
      ...(test ? [...test.warnings, ...unlabelledWarnings(test.sheet, dataset.roles.class)] : []),
    ],
  })
  folds.forEach(({ train, test, leaveOneOut }, index) =>
    insert(db, 'folds', {
      study_id: id,
      number: index + 1,
      leave_one_out: Number(leaveOneOut),
      test,
      train,
    }),
  )
  for (const { learner, label, sizeUnit, plugin, settings } of runs) {
    insert(db, 'runs', {
      study_id: id,
      learner,
      label,
      size_unit: sizeUnit,
      plugin_id: plugin.id,
      plugin_version: plugin.version,
      settings,
      state: 'ready',
    })
  }
  return id
}

export function listStudies(db: Db): StudyOverview[] {
  const rows = all<{ id: number }>(
    db,
    `SELECT studies.id FROM studies JOIN datasets ON datasets.id = dataset_id
     WHERE studies.deleted IS NULL AND datasets.deleted IS NULL ORDER BY 1`,
  )
  return rows.map(({ id }) => studyOverview(db, id))
}

export function studyOverview(db: Db, studyId: number): StudyOverview {
  const row = one<StudyRow & { test_name: string | null; folds: number }>(
    db,
    `SELECT studies.*, sources.name AS test_name,
       (SELECT count(*) FROM folds WHERE study_id = studies.id) AS folds
     FROM studies LEFT JOIN test_files ON test_files.id = test_file_id
       LEFT JOIN sources ON sources.id = source_id
     WHERE studies.id = ?`,
    studyId,
  )
  const runs = all<{ id: number }>(db, 'SELECT id FROM runs WHERE study_id = ? ORDER BY 1', studyId)
  return {
    id: row.id,
    name: row.name,
    question: row.question ?? undefined,
    datasetId: row.dataset_id,
    datasetName: datasetRow(db, row.dataset_id).name,
    testFileId: row.test_file_id ?? undefined,
    testFileName: row.test_name ?? undefined,
    roles: JSON.parse(row.roles),
    split: JSON.parse(row.split),
    tagging: JSON.parse(row.tagging).request,
    folds: row.folds,
    runs: runs.map(({ id }) => loadRun(db, id)),
  }
}

export function loadRun(db: Db, runId: number): RunOverview & { readonly studyId: number } {
  const row = one<RunRow>(db, 'SELECT * FROM runs WHERE id = ?', runId)
  const finished = all<{ fold: number }>(
    db,
    'SELECT fold FROM results WHERE run_id = ? ORDER BY 1',
    runId,
  )
  return {
    id: row.id,
    studyId: row.study_id,
    learner: row.learner,
    label: row.label,
    sizeUnit: row.size_unit,
    plugin: { id: row.plugin_id, version: row.plugin_version },
    settings: JSON.parse(row.settings),
    state: row.state,
    finishedFolds: finished.map(({ fold }) => fold),
  }
}

/** The rows that the study's folds point into, with the roles that they had when it was made. */
export function studyDataset(db: Db, studyId: number): Dataset {
  const row = studyRow(db, studyId)
  return { ...loadSheet(db, row.sheet_id), roles: JSON.parse(row.roles) }
}

export function studyWarnings(db: Db, studyId: number): string[] {
  return JSON.parse(studyRow(db, studyId).warnings)
}

/** With `onlyFold`, the split holds that fold alone. */
export function loadSplit(db: Db, studyId: number, onlyFold?: number): Split {
  const study = studyRow(db, studyId)
  const { seed }: SplitPlan = JSON.parse(study.split)
  const rows = all<{ train: Buffer; test: Buffer; leave_one_out: number }>(
    db,
    'SELECT * FROM folds WHERE study_id = ? AND number = ifnull(?, number) ORDER BY number',
    studyId,
    onlyFold ?? null,
  )
  const folds = rows.map((row): Fold => ({
    train: integersOf(row.train),
    test: integersOf(row.test),
    leaveOneOut: row.leave_one_out === 1,
  }))
  return { dataset: studyDataset(db, studyId), folds, seed, tagging: JSON.parse(study.tagging) }
}

function studyRow(db: Db, studyId: number): StudyRow {
  return one<StudyRow>(db, 'SELECT * FROM studies WHERE id = ?', studyId)
}
