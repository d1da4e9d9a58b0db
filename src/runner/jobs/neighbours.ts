// The neighbours of all of a job's test rows. Models are not stored, so it trains again.
import { cellOf } from '../../core/data/column'
import { originOf } from '../../core/data/origins'
import { linkedGroups } from '../../core/splits/groups'
import type { Neighbourhood, TrainingRow } from '../../core/tables/neighbours'
import type { Neighbour } from '../../sdk'
import { NO_PROGRESS, type Progress } from '../progress'
import type { Job } from './job'
import { retrainedRows } from './leave-one-out'
import { fitWithout } from './retraining'
import { withLearner } from './run-job'
import type { Fitted, Trainer } from './trainer'

type Found = Omit<Neighbourhood, 'item'>[]

/** In the order of the fold's test rows, each by the model that did not see it. */
export function findNeighbours(given: Job, progress: Progress): Promise<Neighbourhood[]> {
  return withLearner(given, (trainer, job) => {
    const { train, test, leaveOneOut } = job.fold
    const byRow = leaveOneOut
      ? eachLeftOut(job, trainer, progress)
      : ofTestRows(trainer, trainer.fit(train, test), progress)
    return byRow.flatMap((own, item) => own.map((found) => ({ ...found, item })))
  })
}

function ofTestRows({ learner }: Trainer, fitted: Fitted, progress = NO_PROGRESS): Found[] {
  const { model, items, assembly, context } = fitted
  if (!learner.neighbours) throw new Error('its manifest declares "neighbours", which it lacks.')
  const all = described(fitted, learner.neighbours(model, items, context(progress)))
  if (!assembly) return all.map((found) => [found])
  return assembly.itemsOf.map((own) => own.map((at) => ({ ...all[at], part: assembly.nameOf(at) })))
}

function eachLeftOut(job: Job, trainer: Trainer, progress: Progress): Found[] {
  const { train, test } = job.fold
  const groups = linkedGroups(job.dataset, test) ?? Array.from(test, (row) => [row])
  const byRow = new Map<number, Found>()
  if (trainer.shortcut?.neighbours) {
    const fitted = trainer.fit(train, new Int32Array(0))
    const { model, training, context } = fitted
    const all = described(fitted, trainer.shortcut.neighbours(model, training, context(progress)))
    test.forEach((row, item) => byRow.set(row, [all[item]]))
    for (const row of retrainedRows(job, trainer, fitted)) byRow.delete(row)
  }
  const retrained = groups.filter((rows) => rows.length > 1 || !byRow.has(rows[0]))
  retrained.forEach((rows, turn) => {
    const found = ofTestRows(trainer, fitWithout(job, trainer, rows))
    rows.forEach((row, at) => byRow.set(row, found[at]))
    progress((turn + 1) / retrained.length)
  })
  return Array.from(test, (row) => byRow.get(row) ?? [])
}

/** Only the rows that are named are kept, since leave-one-out may have a training part for each item. */
function described({ training, origins }: Fitted, all: readonly (readonly Neighbour[])[]): Found {
  const sources = origins()
  const rows = new Map<number, TrainingRow>()
  for (const { row } of all.flat()) {
    if (rows.has(row)) continue
    if (row >= training.rows) throw new Error(`it gave ${row} as a row, and there is none.`)
    rows.set(row, {
      ...originOf(sources, row),
      class: cellOf(training.classes, row),
      values: new Map(training.features.map((column) => [column.name, cellOf(column, row)])),
    })
  }
  const features = training.features.map(({ name }) => name)
  return all.map((neighbours) => ({ part: '', neighbours, rows, features }))
}
