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
import { InputError } from '../../core/errors'
import { confusionCells, scoreRun } from '../../core/evaluation/scores'
import { pageOfItems } from '../../core/reports/items'
import { predictionsCsv, scoresCsv } from '../../core/reports/study-csv'
import { describeDesign } from '../../core/reports/study-words'
import { writeFile } from '../../runner/files'
import { testedFolds } from './jobs'
import { studyOutcome } from './outcome'
import type { Db } from './sql'
import { studyOverview } from './studies'
import { datasetOfRun } from './study-datasets'

export function studyResults(db: Db, studyId: number): StudyResults {
  const { plan, datasets } = studyOutcome(db, studyId)
  const runs = datasets.flatMap(({ name, dataset, runs: own }, position) =>
    own.map(({ folds, ...run }): RunResults => ({
      ...run,
      label: datasets.length > 1 ? `${run.label} on ${name}` : run.label,
      dataset: position,
      finishedFolds: folds.map(({ number }) => number),
      score: folds.length > 0 ? scoreRun(classesOf(dataset), folds, { dataset, plan }) : undefined,
      notes: [...new Set(folds.flatMap(({ result }) => result.notes))],
    })),
  )
  const heldOut = describeDesign({ dataset: datasets[0].dataset, plan })
  return { runs, heldOut, warnings: [...new Set(datasets.flatMap(({ warnings }) => warnings))] }
}

export function confusions(db: Db, runId: number): Confusion[] {
  return confusionCells(classesOf(datasetOfRun(db, runId)), testedFolds(db, runId))
}

export function items(db: Db, filter: ItemFilter & Paging): ItemPage {
  return pageOfItems(datasetOfRun(db, filter.runId), testedFolds(db, filter.runId), filter)
}

export function exportCsv(db: Db, studyId: number, what: Export, file: string): void {
  if (what === 'scores') {
    const { datasetName } = studyOverview(db, studyId)
    return writeFile(file, scoresCsv(datasetName, studyResults(db, studyId).runs))
  }
  const outcome = studyOutcome(db, studyId)
  const [{ dataset, runs }, other] = outcome.datasets
  if (other)
    throw new InputError(
      'These datasets differ in their columns. Export the study folder, and run it for one long table.',
    )
  writeFile(file, '')
  for (const piece of predictionsCsv(dataset, runs)) appendFileSync(file, piece)
}
