import type { Dataset } from '../core/data/dataset'
import { messageOf } from '../core/errors'
import { cutParts, type Parts } from '../core/evaluation/parts'
import type { FoldResult } from '../core/evaluation/predictions'
import type { Fold } from '../core/evaluation/split'
import { seededRandom } from '../core/random'
import type { Context, Learner, ModelSummary, Settings, View } from '../sdk'
import { Collector } from './collector'
import { makeContext, NO_PROGRESS, stage, type Progress, type Surroundings } from './context'
import { loadLearner } from './loader'
import { findLearner, type RegisteredLearner, type Registry } from './registry'

/** One learner on one fold. It is plain data, and gives the same result in any process. */
export interface Job {
  readonly registry: Registry
  readonly learner: string
  /** As `resolveSettings` gives them. */
  readonly settings: Settings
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
export function runJob(job: Job, progress: Progress): FoldResult {
  return withLearner(job, (trainer) => {
    const { learner } = trainer
    const { train, test, leaveOneOut } = job.fold
    const collector = new Collector(test.length)
    const predicting = stage(progress, TRAINING_SHARE, 1)
    const fitted = trainer.fit(
      train,
      leaveOneOut ? NO_ROWS : test,
      stage(progress, 0, TRAINING_SHARE),
    )
    const { model, items, training, classCodes } = fitted

    if (!leaveOneOut) {
      collector.collect(
        learner.predict(model, items, fitted.context(predicting)),
        test.length,
        classCodes,
      )
    } else if (learner.leaveOneOut) {
      const predictions = learner.leaveOneOut.predict(model, training, fitted.context(predicting))
      collector.collect(predictions, test.length, classCodes)
    } else {
      test.forEach((_, item) => {
        const without = trainer.fitForItem(item)
        collector.collect(
          learner.predict(without.model, without.items, without.context()),
          1,
          without.classCodes,
        )
        predicting((item + 1) / test.length)
      })
    }
    const { size, details = {} }: ModelSummary = learner.summarise(model)
    return { predictions: collector.finish(), modelSize: size, details, notes: [...trainer.notes] }
  })
}

/** The views of the job's model. Models are not stored: training again gives the same one. */
export function viewModel(job: Job): View[] {
  return withLearner(
    job,
    (trainer) => trainer.learner.views?.(trainer.fit(job.fold.train, NO_ROWS).model) ?? [],
  )
}

/** Why the test row at position `item` of the fold got its class, by the model that did not see it. */
export function explainItem({ job, item }: { job: Job; item: number }): View[] {
  return withLearner(job, (trainer) => {
    const { learner } = trainer
    if (job.fold.leaveOneOut && learner.leaveOneOut) {
      const { model, training, context } = trainer.fit(job.fold.train, NO_ROWS)
      return learner.leaveOneOut.explain?.(model, training, item, context()) ?? []
    }
    const { model, items, context } = trainer.fitForItem(item)
    return learner.explain?.(model, items, context()) ?? []
  })
}

/** Runs plugin code, and puts the learner's name on whatever goes wrong. */
function withLearner<Result>(job: Job, work: (trainer: Trainer) => Result): Result {
  const registered = findLearner(job.registry, job.learner)
  try {
    return work(new Trainer(job, registered))
  } catch (error) {
    throw new Error(`${registered.manifest.name} stopped: ${messageOf(error)}`, { cause: error })
  }
}

interface Fitted extends Parts {
  readonly model: unknown
  /** The context for further calls on this model. */
  readonly context: (progress?: Progress) => Context
}

class Trainer {
  readonly learner: Learner
  readonly notes = new Set<string>()
  private readonly takesWeights: boolean

  constructor(
    private readonly job: Job,
    registered: RegisteredLearner,
  ) {
    this.learner = loadLearner(registered)
    this.takesWeights = registered.manifest.capabilities.instanceWeights
    if (job.dataset.roles.weight !== undefined && !this.takesWeights) {
      this.notes.add(`${registered.manifest.name} does not use exemplar weights.`)
    }
  }

  fit(train: Int32Array, test: Int32Array, progress = NO_PROGRESS): Fitted {
    const { registry, dataset, settings, seed, foldNumber } = this.job
    const surroundings: Surroundings = {
      registry,
      notes: this.notes,
      random: seededRandom(seed, foldNumber),
    }
    const context = (stageProgress = NO_PROGRESS): Context =>
      makeContext(surroundings, stageProgress)
    const parts = cutParts(dataset, train, test)
    const training = this.takesWeights ? parts.training : { ...parts.training, weights: undefined }
    const model = this.learner.train(training, settings, context(progress))
    return { ...parts, training, model, context }
  }

  /** The model that classifies one test row of the fold, with that row as its only item. */
  fitForItem(item: number): Fitted {
    const { train, test, leaveOneOut } = this.job.fold
    const others = leaveOneOut ? train.filter((row) => row !== test[item]) : train
    return this.fit(others, test.subarray(item, item + 1))
  }
}
