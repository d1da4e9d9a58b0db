// From a study's runs to the jobs that they still need.
import { cellsOf } from '../../core/data/dataset'
import { asSetUp } from '../../core/learners/former-values'
import type { FoldResult, JobResult } from '../../core/outcomes/results'
import { pluginsOf } from '../../core/plugin-versions'
import { splittingColumn, type Grouping } from '../../core/splits/groups'
import { groupingOf, type SplitPlan } from '../../core/splits/plan'
import type { Split } from '../../core/splits/split'
import type { RunOverview, RunRecord } from '../../core/studies/results'
import type { Job } from '../jobs/job'
import { jobsOf } from '../jobs/run'
import type { Registry } from '../plugins/registry'
import { checkRunPlugins } from './plugins'

type Run = Omit<RunOverview, 'state'>

export interface Work {
  readonly job: Job
  /** The job's own run, unless that has this fold already. */
  readonly runId?: number
  /** A run for each of the job's `shuffled`. */
  readonly shuffledRunIds: readonly number[]
  /** What its results must say of the plugins that make them. */
  readonly notes: readonly string[]
}

export interface FoundJob {
  readonly runIds: number[]
  readonly fold: number
  /** For each of the runs. */
  readonly results: FoldResult[]
}

/** Work without its data. */
export interface ListedWork extends Omit<Work, 'job'> {
  readonly job: Omit<Job, 'dataset' | 'tagging' | 'fold'>
  /** Of its dataset among the study's. */
  readonly position: number
  readonly cells: number
}

export function listWork(...study: Parameters<typeof missingWork>): ListedWork[] {
  const [, , splits] = study
  return missingWork(...study).map(({ job, ...work }) => ({
    ...work,
    job: { ...job, dataset: undefined, tagging: undefined, fold: undefined },
    position: splits.findIndex(({ dataset }) => dataset === job.dataset),
    cells: cellsOf(job.dataset),
  }))
}

/** @param results One for each piece of work, or none. */
export function foundJobs({
  work,
  results,
}: {
  work: readonly (Omit<Work, 'job'> & { job: Pick<Job, 'foldNumber'> })[]
  results: readonly JobResult[]
}): FoundJob[] {
  return results.map((result, at) => ({
    runIds: runIdsOf(work[at]),
    fold: work[at].job.foldNumber,
    results: resultsOf(work[at], result),
  }))
}

/** The run's job for the first fold of the split. */
export function firstJob({
  registry,
  plan,
  split,
  run,
}: {
  registry: Registry
  plan: SplitPlan
  split: Split
  run: Run
}): Job {
  return jobsOfRun(registry, run, plan, split)[0]
}

/** Dataset by dataset, and then fold by fold, so that the learners can be compared early. */
export function missingWork(
  registry: Registry,
  plan: SplitPlan,
  splits: readonly Split[],
  runs: readonly Run[],
): Work[] {
  const workOf = (run: Run): Work[] => {
    const split = splits[run.dataset]
    const riders = runs.flatMap(({ variation, ...other }) =>
      variation?.kind === 'permutation' && variation.of === run.id
        ? { ...other, ...variation }
        : [],
    )
    const isDone = ({ finishedFolds }: Run): boolean => finishedFolds.length === split.folds.length
    if (run.variation?.kind === 'permutation' || [run, ...riders].every(isDone)) return []
    const notes = checkRunPlugins(registry, run)
    return jobsOfRun(registry, run, plan, split).flatMap((job) => {
      const lacks = ({ finishedFolds }: Run): boolean => !finishedFolds.includes(job.foldNumber)
      const waiting = riders.filter(lacks)
      if (!lacks(run) && waiting.length === 0) return []
      return {
        job: { ...job, isMeasured: true, shuffled: waiting.map(({ group }) => group) },
        runId: lacks(run) ? run.id : undefined,
        shuffledRunIds: waiting.map(({ id }) => id),
        notes,
      }
    })
  }
  return splits.flatMap((_, position) =>
    runs
      .filter(({ dataset }) => dataset === position)
      .flatMap(workOf)
      .sort((a, b) => a.job.foldNumber - b.job.foldNumber),
  )
}

/** The work of the runs as if none had begun. */
export function allWork(
  registry: Registry,
  plan: SplitPlan,
  splits: readonly Split[],
  runs: readonly Run[],
): Work[] {
  const fresh = runs.map((run) => ({ ...run, finishedFolds: [] }))
  return missingWork(registry, plan, splits, fresh)
}

export function runIdsOf({ runId, shuffledRunIds }: Omit<Work, 'job'>): number[] {
  return [...(runId === undefined ? [] : [runId]), ...shuffledRunIds]
}

/** A finished job's result for each of `runIdsOf`. */
export function resultsOf(
  { runId, notes }: Omit<Work, 'job'>,
  { shuffled = [], ...own }: JobResult,
): FoldResult[] {
  const results = [...(runId === undefined ? [] : [own]), ...shuffled]
  return results.map((result) => ({ ...result, notes: [...notes, ...result.notes] }))
}

export function jobsOfRun(
  registry: Registry,
  run: RunRecord & Pick<Run, 'variation'>,
  plan: SplitPlan,
  split: Split,
): Job[] {
  const { learner, settings, tuning, variation } = asSetUp(registry.learners, run)
  checkRunPlugins(registry, run)
  const grouping = tuningGrouping(plan, split)
  const setUpWith = pluginsOf(run)
  return jobsOf(
    registry,
    { learner, settings, setUpWith, tuning, grouping, change: variation },
    split,
  )
}

/** A column's folds may keep groups together that nothing else tells of, so tuning follows them. */
export function tuningGrouping(plan: SplitPlan, { dataset, folds }: Split): Grouping {
  if (plan.kind !== 'column') return groupingOf(plan)
  const { codes } = splittingColumn(dataset, plan.column, plan.missingGroup)
  const [{ train }] = folds
  const hasSeveral = train.some((row) => codes[row] !== codes[train[0]])
  return hasSeveral ? { groupBy: plan.column, missingGroup: plan.missingGroup } : {}
}
