import { isSame } from '../../core/learners/settings'
import { outcomeOf } from '../../core/outcomes'
import type { Collector } from '../../core/outcomes/collector'
import type { FoldResult } from '../../core/outcomes/results'
import { foldRandom } from '../../core/random'
import { samplerOf, type Division } from '../../core/splits/dealing'
import { tune } from '../../core/studies/tuning'
import { candidatesOf } from '../../core/studies/tuning-grid'
import type { Settings } from '../../sdk'
import type { cutRecipeParts } from '../datasets/parts'
import { findLearner } from '../plugins/registry'
import type { Progress } from '../progress'
import type { Job } from './job'
import { Trainer } from './trainer'
import { trainingClassesOf } from './training-classes'

export type PreparedJob = Job & Pick<FoldResult, 'tuned'>

type RecipeCutter = typeof cutRecipeParts | undefined

/** The job with the rows, the features and the settings that its model is trained with. */
export function prepareJob(
  given: Job,
  cutWithRecipe: RecipeCutter,
  progress: Progress,
): PreparedJob {
  const job = changed(given)
  const { registry, learner, dataset, fold, tuning, grouping = {} } = job
  if (!tuning) return job
  const settings = tune({
    dataset,
    rows: fold.train,
    grouping,
    candidates: candidatesOf(findLearner(registry, learner).manifest, job.settings, tuning),
    random: foldRandom(job.seed, job.foldNumber, 'tuning'),
    score: (candidates, division) => scoreEach(job, candidates, division, cutWithRecipe),
    progress,
  })
  // A setting that the chosen ones leave without effect is back at its default.
  const chosen = Object.entries(settings).filter(
    ([key, value]) => key in tuning || !isSame(value, job.settings[key]),
  )
  return { ...job, settings, tuned: Object.fromEntries(chosen) }
}

function changed(job: Job): Job {
  const { change, dataset, fold } = job
  if (change?.kind === 'ablation') {
    const ignored = [...dataset.roles.ignored, ...change.group.features]
    return { ...job, dataset: { ...dataset, roles: { ...dataset.roles, ignored } } }
  }
  if (change?.kind !== 'learning-curve') return job
  const sample = samplerOf(dataset, fold.train, foldRandom(job.seed, job.foldNumber, 'sampling'))
  return { ...job, fold: { ...fold, train: sample(change.share) } }
}

/** Settings that the learner refuses on this data lose, unless it refuses them all. */
function scoreEach(
  job: Job,
  candidates: readonly Settings[],
  { train, test }: Division,
  cutWithRecipe: RecipeCutter,
): number[] {
  const registered = findLearner(job.registry, job.learner)
  const trainer = new Trainer(job, registered, cutWithRecipe)
  const parts = trainer.partsOf(train, test)
  const trained = trainingClassesOf(job.dataset, { train, test, leaveOneOut: false })
  const scoreOf = (predict: (collector: Collector) => void): number => {
    const collector = trainer.shown.collector(test, trained)
    predict(collector)
    const losses = outcomeOf(job.dataset).losses(job.dataset, { test, result: collector.finish() })
    return -losses.reduce((sum, loss) => sum + loss, 0)
  }

  const shared = new Map<number, number>()
  try {
    for (const [at, predict] of trainer.predictEach(parts, candidates))
      shared.set(at, scoreOf(predict))
  } catch {
    // Training the rest one by one shows which of them are refused.
  }

  const refusals: unknown[] = []
  const scores = candidates.map((settings, at) => {
    try {
      return (
        shared.get(at) ??
        scoreOf(new Trainer({ ...job, settings }, registered).fitTo(parts).predict)
      )
    } catch (error) {
      refusals.push(error)
      return -Infinity
    }
  })
  if (refusals.length === candidates.length) throw refusals[0]
  return scores
}
