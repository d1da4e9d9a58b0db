import type { Dataset } from '../core/data/dataset'
import { InputError, messageOf } from '../core/errors'
import { linkedGroups } from '../core/evaluation/groups'
import { unseenValues } from '../core/evaluation/parts'
import type { FoldResult } from '../core/evaluation/predictions'
import type { Fold } from '../core/evaluation/split'
import { familiarityOf } from '../core/tagging/familiarity'
import type { Tagging } from '../core/tagging/set-up'
import type { ModelSummary, Settings, View } from '../sdk'
import { Collector } from './collector'
import { stage, type Progress } from './context'
import { findLearner, type Registry } from './registry'
import { Trainer, type Fitted } from './trainer'

/** One learner on one fold. It is plain data, and gives the same result in any process. */
export interface Job {
  readonly registry: Registry
  readonly learner: string
  /** As `resolveSettings` gives them. */
  readonly settings: Settings
  readonly tagging?: Tagging
  readonly dataset: Dataset
  readonly fold: Fold
  /** From 1. */
  readonly foldNumber: number
  readonly seed: number
}

const NO_ROWS = new Int32Array(0)
/** Progress counts training as this share of a job, and predicting as the rest. */
const TRAINING_SHARE = 0.3

/** Trains on the fold's training rows and predicts its test rows. */
export function runJob(job: Job, progress: Progress): Promise<FoldResult> {
  return withLearner(job, (trainer) => {
    const { train, test, leaveOneOut } = job.fold
    const collector = new Collector(test.length)
    const predicting = stage(progress, TRAINING_SHARE, 1)
    const fitted = trainer.fit(
      train,
      leaveOneOut ? NO_ROWS : test,
      stage(progress, 0, TRAINING_SHARE),
    )
    let order: Int32Array | undefined
    if (leaveOneOut) order = leaveEachOut(job, trainer, fitted, collector, predicting)
    else fitted.predict(collector, predicting)

    const { size, details = {} }: ModelSummary = trainer.learner.summarise(fitted.model)
    return {
      ...collector.finish(order),
      ...(fitted.novelClasses?.length && { novelClasses: fitted.novelClasses }),
      modelSize: size,
      details,
      notes: [...trainer.notes],
      ...(job.dataset.sentenceStarts && { familiarity: familiarityOf(job.dataset, job.fold) }),
      ...(!leaveOneOut && { unseen: unseenValues(fitted) }),
    }
  })
}

/** The views of the job's model. Models are not stored: training again gives the same one. */
export function viewModel(job: Job): Promise<View[]> {
  return withLearner(job, (trainer) => {
    const { model, recipe, context } = trainer.fit(job.fold.train, NO_ROWS)
    return [...(trainer.learner.views?.(model, context()) ?? []), ...(recipe?.views() ?? [])]
  })
}

/** Why the test row at position `item` of the fold got its class, by the model that did not see it. */
export function explainItem({ job, item }: { job: Job; item: number }): Promise<View[]> {
  return withLearner(job, (trainer) => {
    const { train, test, leaveOneOut } = job.fold
    const row = test[item]
    if (!leaveOneOut) {
      // A learned step may need the row's neighbours.
      return trainer.learnsSteps
        ? trainer.fit(train, test).explain(item)
        : trainer.fit(train, Int32Array.of(row)).explain(0)
    }
    const group = linkedGroups(job.dataset, test)?.find((rows) => rows.includes(row)) ?? [row]
    const { shortcut } = trainer
    if (!shortcut || group.length > 1)
      return fitWithout(job, trainer, group).explain(group.indexOf(row))
    const { model, training, context } = trainer.fit(train, NO_ROWS)
    return shortcut.explain?.(model, training, item, context()) ?? []
  })
}

/**
 * Predicts each row by a model that saw neither it nor any row that is kept together with it.
 * Gives the rows in the order in which they were collected, unless that is the fold's own.
 */
function leaveEachOut(
  job: Job,
  trainer: Trainer,
  { model, training, classCodes, context }: Fitted,
  collector: Collector,
  progress: Progress,
): Int32Array | undefined {
  const { test } = job.fold
  const { shortcut } = trainer
  const linked = linkedGroups(job.dataset, test)
  if (shortcut && !linked) {
    collector.collect(shortcut.predict(model, training, context(progress)), test.length, classCodes)
    return undefined
  }

  const groups = linked ?? Array.from(test, (row) => [row])
  const alone = new Set(shortcut ? groups.filter(({ length }) => length === 1).flat() : [])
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
  retrained.forEach((group, done) => {
    fitWithout(job, trainer, group).predict(collector)
    stage(progress, share, 1)((done + 1) / retrained.length)
  })
  return Int32Array.from([...alone, ...retrained.flat()])
}

function fitWithout({ fold }: Job, trainer: Trainer, group: readonly number[]): Fitted {
  const heldOut = new Set(group)
  return trainer.fit(
    fold.train.filter((row) => !heldOut.has(row)),
    Int32Array.from(group),
  )
}

/** Runs plugin code, and puts the learner's name on whatever goes wrong, unless the data is at fault. */
export async function withLearner<Result>(
  job: Job,
  work: (trainer: Trainer) => Result,
): Promise<Result> {
  const registered = findLearner(job.registry, job.learner)
  const recipes = job.dataset.origin?.learned.length ? await import('./recipe-parts') : undefined
  try {
    return work(new Trainer(job, registered, recipes?.cutRecipeParts))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new Error(`${registered.manifest.name} stopped: ${messageOf(error)}`, { cause: error })
  }
}
