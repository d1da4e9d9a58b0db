// A whole study in memory, for the command line. The app runs the same work, and stores each job.
import { cellsOf } from '../../core/data/dataset'
import { messageOf } from '../../core/errors'
import type { JobResult } from '../../core/outcomes/results'
import type { PluginVersion } from '../../core/plugin-versions'
import type { Split } from '../../core/splits/split'
import type { StudyDesign } from '../../core/studies/design'
import {
  outlineFolds,
  outlineTagging,
  type DatasetResults,
  type NumberedFold,
  type RunResults,
  type StudyResults,
} from '../../core/studies/results'
import type { Job } from '../jobs/job'
import { bySweep, togetherElseAlone } from '../jobs/sweeps'
import type { Registry } from '../plugins/registry'
import { numbered, outlineSplit, type NumberedRun, type PlannedRun } from '../studies/planning'
import { missingWork, resultsOf, runIdsOf } from '../studies/work'
import type { Executor, TaskOptions } from './tasks'

export interface PlannedStudy extends Pick<StudyDesign, 'name' | 'question' | 'split'> {
  readonly datasets: readonly (Pick<
    DatasetResults,
    'name' | 'testFileName' | 'recipe' | 'warnings'
  > & {
    readonly split: Split
  })[]
  readonly runs: readonly PlannedRun[]
  /** Of a saved study: the plugins whose defaults hold for the learners that its recipes call on. */
  readonly madeWith?: readonly PluginVersion[]
}

/** A job that fails stops no other: its runs have the failure. */
export async function runStudy(
  registry: Registry,
  study: PlannedStudy,
  settle: (jobs: readonly Job[]) => Promise<PromiseSettledResult<JobResult>[]>,
): Promise<StudyResults> {
  const { name, question, split: plan, madeWith } = study
  const splits = study.datasets.map(({ split }) => split)
  const runs = numbered(study.runs)
  const work = missingWork(registry, plan, splits, runs)
  const jobs = work.map(({ job }) => (madeWith ? { ...job, setUpWith: madeWith } : job))
  const settled = await settle(jobs)

  const folds = runs.map((): NumberedFold[] => [])
  const failures = runs.map((): RunResults['failures'][number][] => [])
  settled.forEach((ended, at) => {
    const { fold, foldNumber: number } = jobs[at]
    runIdsOf(work[at]).forEach((id, turn) => {
      if (ended.status === 'rejected')
        failures[id - 1].push({ fold: number, message: messageOf(ended.reason) })
      else
        folds[id - 1].push({
          number,
          test: fold.test,
          result: resultsOf(work[at], ended.value)[turn],
        })
    })
  })
  const resultsOfRun = (run: NumberedRun): RunResults => ({
    ...run,
    state: failures[run.id - 1].length > 0 ? 'failed' : 'finished',
    failures: failures[run.id - 1],
    folds: folds[run.id - 1],
  })
  const datasets = study.datasets.map(
    ({ name, testFileName, recipe, warnings, split }, position) => ({
      ...{ name, testFileName, recipe, warnings },
      tagging: outlineTagging(split.tagging),
      dataset: split.dataset,
      folds: outlineFolds(plan, outlineSplit(split).folds),
      runs: runs.filter(({ dataset }) => dataset === position).map(resultsOfRun),
    }),
  )
  return { name, question, plan, datasets }
}

export interface JobEvents {
  readonly signal?: AbortSignal
  readonly onProgress?: (job: Job, share: number) => void
}

/** Queues the jobs in order, and gives a promise for each. */
export function startJobs(
  executor: Executor,
  jobs: readonly Job[],
  events: JobEvents = {},
): Promise<JobResult>[] {
  const { signal, onProgress } = events
  const optionsFor = (group: readonly Job[]): TaskOptions => ({
    signal,
    onProgress: (share) => group.forEach((job) => onProgress?.(job, share)),
    cells: cellsOf(group[0].dataset),
  })
  const started: Promise<JobResult>[] = []
  for (const places of bySweep([...jobs.keys()], (at) => jobs[at])) {
    const group = places.map((at) => jobs[at])
    const sweep = { job: group[0], candidates: group.map(({ settings }) => settings) }
    togetherElseAlone<Job, JobResult>(
      group,
      () => executor.run('runSweep', sweep, optionsFor(group)),
      (job) => executor.run('runJob', job, optionsFor([job])),
    ).forEach((ended, turn) => {
      started[places[turn]] = ended.then((result) => {
        onProgress?.(group[turn], 1)
        return result
      })
    })
  }
  return started
}
