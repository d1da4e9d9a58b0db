// No score is stored: each is worked out from the predictions when it is asked for.
import { appendFileSync } from 'node:fs'
import type {
  Confusion,
  Export,
  ItemFilter,
  ItemPage,
  Paging,
  RunResults,
  StudyResults,
} from '../../core/bridge'
import { classesOf } from '../../core/data/dataset'
import { confusionCells, scoreRun } from '../../core/evaluation/scores'
import { pageOfItems } from '../../core/reports/items'
import { predictionsCsv, scoresCsv } from '../../core/reports/study-csv'
import { describeDesign } from '../../core/reports/study-words'
import { writeFile } from '../../runner/files'
import { testedFolds } from './jobs'
import { all, type Db } from './sql'
import { loadRun, studyDataset, studyOverview, studyWarnings } from './studies'

export function studyResults(db: Db, studyId: number): StudyResults {
  const study = studyOverview(db, studyId)
  const design = { dataset: studyDataset(db, studyId), plan: study.split }
  const runs = study.runs.map((run): RunResults => {
    const tested = testedFolds(db, run.id)
    return {
      ...run,
      score: tested.length > 0 ? scoreRun(classesOf(design.dataset), tested, design) : undefined,
      failures: all(db, 'SELECT fold, message FROM failures WHERE run_id = ? ORDER BY 1', run.id),
      notes: [...new Set(tested.flatMap(({ result }) => result.notes))],
    }
  })
  return { runs, heldOut: describeDesign(design), warnings: studyWarnings(db, studyId) }
}

export function confusions(db: Db, runId: number): Confusion[] {
  const classes = classesOf(studyDataset(db, loadRun(db, runId).studyId))
  return confusionCells(classes, testedFolds(db, runId))
}

export function items(db: Db, filter: ItemFilter & Paging): ItemPage {
  const dataset = studyDataset(db, loadRun(db, filter.runId).studyId)
  return pageOfItems(dataset, testedFolds(db, filter.runId), filter)
}

export function exportCsv(db: Db, studyId: number, what: Export, file: string): void {
  const { datasetName, runs } = studyOverview(db, studyId)
  if (what === 'scores')
    return writeFile(file, scoresCsv(datasetName, studyResults(db, studyId).runs))

  const tested = runs.map(({ id, label }) => ({ label, folds: testedFolds(db, id) }))
  writeFile(file, '')
  for (const piece of predictionsCsv(studyDataset(db, studyId), tested)) appendFileSync(file, piece)
}
