// One round of tuning: each candidate's score on each inner fold.
import { outcomeOf } from '../../core/outcomes'
import type { Collector } from '../../core/outcomes/collector'
import type { Division } from '../../core/splits/dealing'
import { groupBy, type Settings } from '../../sdk'
import type { InParts } from '../parts'
import { loadLearner } from '../plugins/loader'
import { findLearner } from '../plugins/registry'
import { NO_PROGRESS } from '../progress'
import type { Job } from './job'
import { Trainer, type RecipeCutter } from './trainer'
import { trainingClassesOf } from './training-classes'

export interface Round {
  readonly job: Job
  readonly candidates: readonly Settings[]
  readonly divisions: readonly Division[]
}

/** Settings that the learner refuses on some data lose, unless it refuses them all. */
const REFUSED = -Infinity

/** For each division, the score of each candidate. A piece is a group of them on one division. */
export function scoreRound(
  { job, candidates, divisions }: Round,
  cutWithRecipe: RecipeCutter,
  inParts: InParts,
  progress = NO_PROGRESS,
): number[][] {
  const groups = sharingWork(job, candidates)
  const pieces = divisions.length * groups.length
  const parts = inParts(pieces, (start, end) =>
    divisions.flatMap((division, turn) => {
      const first = turn * groups.length
      const own = groups.slice(Math.max(0, start - first), Math.max(0, end - first)).flat()
      if (own.length === 0) return []
      own.sort((a, b) => a - b)
      const settings = own.map((at) => candidates[at])
      const scores = new Trial(job, division, cutWithRecipe).scores(settings)
      progress(Math.min(end, first + groups.length) / pieces)
      return own.map((at, place) => ({ turn, at, score: scores[place] }))
    }),
  )
  const scores = divisions.map(() => candidates.map(() => REFUSED))
  for (const { turn, at, score } of parts.flat()) scores[turn][at] = score
  scores.forEach((own, turn) => {
    // This throws the learner's reason.
    if (own.every((score) => score === REFUSED))
      new Trial(job, divisions[turn], cutWithRecipe).score(candidates[0])
  })
  return scores
}

/** The positions of the candidates, grouped where they differ only in settings that share work. */
function sharingWork({ registry, learner }: Job, candidates: readonly Settings[]): number[][] {
  const registered = findLearner(registry, learner)
  const declared = registered.manifest.settings
  const costly = Object.keys(declared).filter((key) => !declared[key].sharesWork)
  // A learner that shares work, and does not say between which settings, may do so between all.
  if (costly.length === Object.keys(declared).length && loadLearner(registered).predictEach)
    return [[...candidates.keys()]]
  const keyOf = (at: number): string => JSON.stringify(costly.map((key) => candidates[at][key]))
  return [...groupBy([...candidates.keys()], keyOf).values()]
}

/** One division, cut once for all the settings that are tried on it. */
class Trial {
  private readonly trainer: Trainer
  private readonly parts: ReturnType<Trainer['partsOf']>
  private readonly trained: ReturnType<typeof trainingClassesOf>

  constructor(
    private readonly job: Job,
    private readonly division: Division,
    cutWithRecipe: RecipeCutter,
  ) {
    this.trainer = new Trainer(job, findLearner(job.registry, job.learner), cutWithRecipe)
    this.parts = this.trainer.partsOf(division.train, division.test)
    this.trained = trainingClassesOf(job.dataset, { ...division, leaveOneOut: false })
  }

  scores(candidates: readonly Settings[]): number[] {
    const shared = new Map<number, number>()
    try {
      for (const [at, predict] of this.trainer.predictEach(this.parts, candidates))
        shared.set(at, this.scoreOf(predict))
    } catch {
      // Training the rest one by one shows which of them are refused.
    }
    return candidates.map((settings, at) => {
      try {
        return shared.get(at) ?? this.score(settings)
      } catch {
        return REFUSED
      }
    })
  }

  score(settings: Settings): number {
    const { job } = this
    const trainer = new Trainer({ ...job, settings }, findLearner(job.registry, job.learner))
    return this.scoreOf(trainer.fitTo(this.parts).predict)
  }

  private scoreOf(predict: (collector: Collector) => void): number {
    const { dataset } = this.job
    const { test } = this.division
    const collector = this.trainer.shown.collector(test, this.trained)
    predict(collector)
    const losses = outcomeOf(dataset).losses(dataset, { test, result: collector.finish() })
    return -losses.reduce((sum, loss) => sum + loss, 0)
  }
}
