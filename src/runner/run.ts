import { setMaxListeners } from 'node:events'
import { missingCount } from '../core/data/column'
import { featuresOf, type Dataset } from '../core/data/dataset'
import { InputError } from '../core/errors'
import type { FoldResult } from '../core/evaluation/predictions'
import type { Split } from '../core/evaluation/split'
import { resolveSettings } from '../core/learners/settings'
import { whyUnsuited } from '../core/learners/suitability'
import type { Settings } from '../sdk'
import type { Job } from './job'
import { findLearner, type Registry } from './registry'
import type { Executor } from './tasks'

/** A learner with every setting filled in. */
export interface RunPlan {
  readonly learner: string
  readonly settings: Settings
}

export interface JobEvents {
  readonly signal?: AbortSignal
  readonly onProgress?: (job: Job, share: number) => void
}

/** Checks that a learner suits a dataset and that its settings are right, before anything runs. */
export function planRun(
  registry: Registry,
  learner: string,
  chosen: Readonly<Record<string, unknown>>,
  dataset: Dataset,
): RunPlan {
  const { manifest } = findLearner(registry, learner)
  const features = featuresOf(dataset).map((column) => ({
    name: column.name,
    missing: missingCount(column),
  }))
  const objection = whyUnsuited(manifest, {
    features,
    isCorpus: dataset.sentenceStarts !== undefined,
    learnsSteps: Boolean(dataset.origin?.learned.length),
  })
  if (objection) throw new InputError(objection, dataset)
  return { learner, settings: resolveSettings(manifest, chosen, dataset) }
}

/** A job for each fold of the split. */
export function jobsOf(registry: Registry, plan: RunPlan, { dataset, folds, seed }: Split): Job[] {
  return folds.map((fold, index) => ({
    registry,
    ...plan,
    dataset,
    fold,
    foldNumber: index + 1,
    seed,
  }))
}

/** Queues the jobs in order, and gives a promise for each. */
export function startJobs(
  executor: Executor,
  jobs: readonly Job[],
  events: JobEvents = {},
): Promise<FoldResult>[] {
  const { signal, onProgress } = events
  if (signal) setMaxListeners(0, signal)
  return jobs.map(async (job) => {
    const result = await executor.run('runJob', job, {
      signal,
      onProgress: (share) => onProgress?.(job, share),
    })
    onProgress?.(job, 1)
    return result
  })
}
