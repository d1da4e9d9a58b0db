import type { Collector } from '../../core/outcomes/collector'
import { linkedGroups } from '../../core/splits/groups'
import { stage, type Progress } from '../progress'
import type { Job } from './job'
import { collectRetrained } from './retraining'
import type { Fitted, Trainer } from './trainer'

/**
 * Predicts each row by a model that saw neither it nor any row that is kept together with it.
 * Gives the rows in the order in which they were collected, unless that is the fold's own.
 */
export function leaveEachOut(
  job: Job,
  trainer: Trainer,
  fitted: Fitted,
  collector: Collector,
  progress: Progress,
): Int32Array | undefined {
  const { test } = job.fold
  const { model, training, classCodes, context } = fitted
  const { shortcut } = trainer
  const unsure = retrainedRows(job, trainer, fitted)
  const linked = linkedGroups(job.dataset, test)
  if (shortcut && !linked && unsure.size === 0) {
    collector.collect(shortcut.predict(model, training, context(progress)), test.length, classCodes)
    return undefined
  }

  const groups = linked ?? Array.from(test, (row) => [row])
  const alone = new Set(
    shortcut ? groups.filter((rows) => rows.length === 1 && !unsure.has(rows[0])).flat() : [],
  )
  const share = alone.size / test.length
  if (shortcut && alone.size > 0) {
    const all = [...shortcut.predict(model, training, context(stage(progress, 0, share)))]
    collector.collect(
      all.filter((_, item) => alone.has(test[item])),
      alone.size,
      classCodes,
    )
  }
  const retrained = groups.filter(([first]) => !alone.has(first))
  collectRetrained({ job, groups: retrained }, trainer, collector, stage(progress, share, 1))
  return Int32Array.from([...alone, ...retrained.flat()])
}

/** The rows for which the learner says that its shortcut is not exact. */
export function retrainedRows(
  { fold }: Job,
  { shortcut }: Trainer,
  { model, training, context }: Fitted,
): Set<number> {
  return new Set(shortcut?.retrained?.(model, training, context()).map((item) => fold.test[item]))
}
