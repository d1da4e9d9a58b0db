import { InputError, messageOf } from '../../core/errors'
import { withFormulaColumns } from '../../core/learners/formulas'
import { taggingOf } from '../../core/learners/tagging'
import type { FoldResult, JobResult } from '../../core/outcomes/results'
import { foldRandom } from '../../core/random'
import { linkedGroups } from '../../core/splits/groups'
import { withShuffled } from '../../core/studies/variation'
import type { View } from '../../sdk'
import { loadLearner } from '../plugins/loader'
import { findLearner } from '../plugins/registry'
import { NO_PROGRESS, stage, type Progress } from '../progress'
import { workTime } from '../threads/spread'
import { foldFacts, foldResult } from './fold-facts'
import type { Job } from './job'
import { leaveEachOut, retrainedRows } from './leave-one-out'
import { prepareJob, type PreparedJob } from './preparing'
import { fitWithout } from './retraining'
import { recipeCutterFor, Trainer, type Fitted } from './trainer'
import { trainingClassesOf } from './training-classes'
import { withTwins } from './twins'

const NO_ROWS = new Int32Array(0)
/** Progress counts training as this share of a job, and predicting as the rest. */
const TRAINING_SHARE = 0.3

/** And it counts any tuning as this share of all. */
const TUNING_SHARE = 0.9

/** Trains on the fold's training rows and predicts its test rows. */
export function runJob(given: Job, progress: Progress): Promise<JobResult> {
  const tuningShare = given.tuning ? TUNING_SHARE : 0
  const work = (trainer: Trainer, job: Job, secondsSoFar: () => number): JobResult =>
    trainAndTest(job, trainer, stage(progress, tuningShare, 1), secondsSoFar)
  return withLearner(given, work, stage(progress, 0, tuningShare))
}

function trainAndTest(
  job: PreparedJob,
  trainer: Trainer,
  progress: Progress,
  secondsSoFar: () => number,
): JobResult {
  const { fold, shuffled = [] } = job
  const { train, test, leaveOneOut } = fold
  const fitted = trainer.fit(
    train,
    leaveOneOut ? NO_ROWS : test,
    stage(progress, 0, TRAINING_SHARE),
  )
  const training = secondsSoFar()

  const summary = trainer.learner.summarise(fitted.model)
  const facts = foldFacts(job, trainer.shown.dataset, fitted)
  const testOn = (items: Fitted['items'], turn: number): FoldResult => {
    const all = stage(progress, TRAINING_SHARE, 1)
    const predicting = stage(all, turn / (shuffled.length + 1), (turn + 1) / (shuffled.length + 1))
    const collector = trainer.shown.collector(test, trainingClassesOf(job.dataset, fold))
    const before = secondsSoFar()
    let order: Int32Array | undefined
    if (leaveOneOut) order = leaveEachOut(job, trainer, fitted, collector, predicting)
    else fitted.predict(collector, predicting, items)
    const seconds = { training, predicting: secondsSoFar() - before }
    return {
      ...foldResult(facts, summary, collector.finish(order)),
      ...(job.isMeasured && { seconds }),
      notes: [...trainer.notes],
    }
  }
  const result = testOn(fitted.items, 0)
  const others = shuffled.map((group, at) =>
    testOn(withShuffled(fitted, group, foldRandom(job.seed, job.foldNumber, 'shuffling')), at + 1),
  )
  return others.length > 0 ? { ...result, shuffled: others } : result
}

/** The views of the job's model. Models are not stored: training again gives the same one. */
export function viewModel(given: Job): Promise<View[]> {
  return withLearner(given, (trainer, job) => {
    const { views, recipe } = trainer.fit(job.fold.train, NO_ROWS)
    return [...views(), ...(recipe?.views() ?? [])]
  })
}

/** Why the test row at position `item` of the fold got its class, by the model that did not see it. */
export function explainItem(request: { job: Job; item: number }): Promise<View[]> {
  const { item } = request
  return withLearner(request.job, (trainer, job) => {
    const { dataset, fold } = job
    const row = fold.test[item]
    const group = (fold.leaveOneOut &&
      linkedGroups(dataset, fold.test)?.find((rows) => rows.includes(row))) || [row]
    const views = explainHeldOut(job, trainer, item, group)
    // A tagger and a learned step see more than the row's own features.
    if (trainer.learnsSteps || trainer.isTagger) return views
    return withTwins(
      views,
      trainer.shown.dataset,
      row,
      fold.train.filter((other) => !group.includes(other)),
    )
  })
}

/** @param group In leave-one-out, the rows that are left out together. */
function explainHeldOut(
  job: Job,
  trainer: Trainer,
  item: number,
  group: readonly number[],
): View[] {
  const { train, test, leaveOneOut } = job.fold
  const row = test[item]
  if (!leaveOneOut) {
    // A learned step may need the row's neighbours.
    return trainer.learnsSteps
      ? trainer.fit(train, test).explain(item)
      : trainer.fit(train, Int32Array.of(row)).explain(0)
  }
  const { shortcut } = trainer
  if (shortcut?.explain && group.length === 1) {
    const fitted = trainer.fit(train, NO_ROWS)
    if (!retrainedRows(job, trainer, fitted).has(row))
      return fitted.readable(
        shortcut.explain(fitted.model, fitted.training, item, fitted.context()),
        item,
      )
  }
  return fitWithout(job, trainer, group).explain(group.indexOf(row))
}

/**
 * Runs plugin code, and puts the learner's name on whatever goes wrong, unless the data is at
 * fault. `work` gets the job with its change made and its settings tuned.
 */
export async function withLearner<Result>(
  job: Job,
  work: (trainer: Trainer, prepared: PreparedJob, secondsSoFar: () => number) => Result,
  tuningProgress = NO_PROGRESS,
): Promise<Result> {
  const registered = findLearner(job.registry, job.learner)
  const cutWithRecipe = await recipeCutterFor(job)
  const { start } = taggingOf(registered.manifest, job.tagging)
  const { given, note } = start
    ? (await import('../models/start')).startingTags(start, job.registry, job.dataset)
    : {}
  try {
    // Loading a plugin is no part of the time that it takes to train.
    loadLearner(registered)
    const startedAt = workTime()
    const { dataset, notes } = withFormulaColumns(job.dataset, registered.manifest, job.settings)
    const prepared = prepareJob({ ...job, dataset, given }, cutWithRecipe, tuningProgress)
    const trainer = new Trainer(prepared, registered, cutWithRecipe)
    for (const each of notes.concat(note ?? [])) trainer.notes.add(each)
    return work(trainer, prepared, () => workTime() - startedAt)
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new Error(`${registered.manifest.name} stopped: ${messageOf(error)}`, { cause: error })
  }
}
