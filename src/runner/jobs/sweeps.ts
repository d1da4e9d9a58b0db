// The runs of a sweep differ in one setting, so on each fold they may share their learner's work.
import type { FoldResult } from '../../core/outcomes/results'
import { linkedGroups } from '../../core/splits/groups'
import { groupBy, type Settings } from '../../sdk'
import { findLearner } from '../plugins/registry'
import type { Progress } from '../progress'
import { foldFacts, foldResult } from './fold-facts'
import type { Job } from './job'
import { withLearner } from './run-job'
import { trainingClassesOf } from './training-classes'

type Listed = Pick<Job, 'registry' | 'learner' | 'foldNumber' | 'change' | 'tuning'>

/**
 * Groups the jobs that are worth trying together, and leaves each of the others alone. The run that
 * a sweep varies is among those, since its time is compared with that of other learners.
 */
export function bySweep<Each>(all: readonly Each[], jobOf: (each: Each) => Listed): Each[][] {
  const keyOf = (each: Each): unknown => {
    const { registry, learner, foldNumber, change, tuning } = jobOf(each)
    if (change?.kind !== 'sweep' || !('of' in change) || tuning) return each
    const { sharesWork } = findLearner(registry, learner).manifest.settings[change.setting] ?? {}
    return sharesWork ? JSON.stringify([change.of, change.setting, foldNumber]) : each
  }
  return [...groupBy(all, keyOf).values()]
}

/**
 * Starts one of those groups, and gives each job's result. If they fail together, or give no
 * results, each shows alone whether it does.
 */
export function togetherElseAlone<Each, Result>(
  group: readonly Each[],
  together: () => Promise<readonly Result[]>,
  alone: (each: Each) => Promise<Result>,
): Promise<Result>[] {
  if (group.length === 1) return [alone(group[0])]
  const shared = together().catch((): Result[] => [])
  return group.map((each, turn) => shared.then((results) => results[turn] ?? alone(each)))
}

/**
 * The job's result with each of the candidates for its settings, as `runJob` would give it but
 * without a time, which none has of its own. There are none unless the learner gives them all.
 */
export function runSweep(
  { job: given, candidates }: { job: Job; candidates: readonly Settings[] },
  progress: Progress,
): Promise<FoldResult[]> {
  return withLearner(given, (trainer, job) => {
    const { dataset, fold } = job
    const { train, test, leaveOneOut } = fold
    if (leaveOneOut && (trainer.shortcut?.retrained || linkedGroups(dataset, test))) return []
    const parts = trainer.partsOf(train, leaveOneOut ? new Int32Array(0) : test)
    // Each candidate must choose its own.
    if (parts.recipe?.joints) return []
    const facts = foldFacts(job, trainer.shown.dataset, parts)
    const trained = trainingClassesOf(dataset, fold)

    const results = new Map<number, Omit<FoldResult, 'notes'>>()
    const each = trainer.predictEach(parts, candidates, progress, leaveOneOut)
    for (const [at, predict, summary] of each) {
      if (!summary) return []
      const collector = trainer.shown.collector(test, trained)
      predict(collector)
      results.set(at, foldResult(facts, summary, collector.finish()))
    }
    const notes = [...trainer.notes]
    if (results.size < candidates.length) return []
    return [...results].sort(([a], [b]) => a - b).map(([, result]) => ({ ...result, notes }))
  })
}
