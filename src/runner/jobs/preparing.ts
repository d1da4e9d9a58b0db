import { isSame } from '../../core/learners/settings'
import type { FoldResult } from '../../core/outcomes/results'
import { foldRandom } from '../../core/random'
import { samplerOf } from '../../core/splits/dealing'
import { tune } from '../../core/studies/tuning'
import { candidatesOf } from '../../core/studies/tuning-grid'
import { findLearner } from '../plugins/registry'
import type { Progress } from '../progress'
import { spread } from '../threads/spread'
import type { Job } from './job'
import type { RecipeCutter } from './trainer'
import { scoreRound } from './trials'

export type PreparedJob = Job & Pick<FoldResult, 'tuned'>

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
    score(candidates, divisions, ofRound) {
      const round = { job, candidates, divisions }
      return scoreRound(round, cutWithRecipe, spread({ name: 'scoreRound', input: round }), ofRound)
    },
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
