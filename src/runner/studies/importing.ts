// From a results folder to those of a project's jobs that it has finished.
import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { version } from '../../../package.json'
import { InputError, messageOf } from '../../core/errors'
import { pluginsOf, shortHash, type PluginVersion } from '../../core/plugin-versions'
import type { Split, SplitPlan } from '../../core/splits/split'
import type { RunOverview } from '../../core/studies/results'
import { inWords } from '../../core/wording'
import type { Job } from '../jobs/job'
import type { Registry } from '../plugins/registry'
import {
  jobFilesIn,
  JOBS_FOLDER,
  readFinishedJob,
  resultFor,
  type FinishedJob,
} from './finished-jobs'
import { digestOf, identityOf, type JobIdentity } from './identity'
import { pluginsFor } from './plugins'
import { allWork, foundJobs, type FoundJob, type Work } from './work'

export interface ResultsRequest {
  readonly registry: Registry
  /** The results folder, the study folder around it, or the folder of jobs in it. */
  readonly folder: string
  readonly plan: SplitPlan
  readonly splits: readonly Split[]
  readonly runs: readonly RunOverview[]
}

export interface FoundResults {
  readonly jobs: readonly FoundJob[]
  /** For each file that is of no use to this study: why, as a sentence. */
  readonly refusals: readonly string[]
}

export function findResults({
  registry,
  folder,
  plan,
  splits,
  runs,
}: ResultsRequest): FoundResults {
  const files = newestFirst(folder)
  const runOf = ({ runId }: Work): RunOverview => runs.find(({ id }) => id === runId) as RunOverview
  // The release that set a run up knew its jobs by the settings that it stored.
  const asStored = (work: Work): Job => ({ ...work.job, settings: runOf(work).settings })
  const identities: JobIdentity[] = []
  // Two runs can have the very same job, such as two sweeps that meet.
  const wanted = new Map<string, Work[]>()
  for (const work of allWork(registry, plan, splits, runs)) {
    const known = [work.job, asStored(work)].map(identityOf)
    identities.push(...known)
    for (const digest of new Set(known.map(digestOf)))
      wanted.set(digest, [...(wanted.get(digest) ?? []), work])
  }

  const found = new Map<Work, FoundJob>()
  const refusals: string[] = []
  for (const file of files) {
    try {
      const finished = readFinishedJob(file)
      const same = wanted.get(digestOf(finished.identity))
      if (!same) throw new InputError(whyForeign(finished.identity, identities))
      for (const work of same.filter((one) => !found.has(one))) {
        const notes = checkMadeWith(finished, work, runOf(work))
        const job = isMadeWith(finished, pluginsOf(runOf(work))) ? asStored(work) : work.job
        const result = resultFor(job, finished, file)
        found.set(work, foundJobs({ work: [{ ...work, notes }], results: [result] })[0])
      }
    } catch (error) {
      refusals.push(messageOf(error))
    }
  }
  return { jobs: [...found.values()], refusals }
}

function newestFirst(chosen: string): string[] {
  const files = [join(chosen, 'results', JOBS_FOLDER), join(chosen, JOBS_FOLDER), chosen]
    .filter((folder) => existsSync(folder) && statSync(folder).isDirectory())
    .flatMap((folder) => jobFilesIn(folder).map((name) => join(folder, name)))
  if (files.length === 0) {
    throw new InputError(
      `there are no finished jobs here. Choose the folder that "kindred run" wrote, which has a folder "${JOBS_FOLDER}" in it.`,
      { file: chosen },
    )
  }
  const times = new Map(files.map((file) => [file, statSync(file).mtimeMs]))
  return files.sort((a, b) => Number(times.get(b)) - Number(times.get(a)))
}

function whyForeign({ data, fold }: JobIdentity, own: readonly JobIdentity[]): string {
  const onSameData = own.filter((identity) => identity.data === data)
  if (onSameData.length === 0) return 'They were made from other data, or with other roles.'
  if (!onSameData.some((identity) => identity.fold === fold))
    return 'They were made on other folds, or with another seed.'
  return 'They were made by other learners, or with other settings.'
}

/**
 * A job counts if it ran with the plugins that its run was set up with, or with those that would
 * run it here. It gives what the results must say of that.
 */
function checkMadeWith(finished: FinishedJob, { job, notes }: Work, run: RunOverview): string[] {
  const { kindred, plugins } = finished.madeWith
  const ofKindred = kindred === version ? [] : [`Some folds ran in Kindred ${kindred}.`]
  if (isMadeWith(finished, pluginsOf(run))) return ofKindred
  if (isMadeWith(finished, pluginsOf(pluginsFor(job.registry, job, job.dataset))))
    return [...ofKindred, ...notes]
  throw new InputError(
    `They were made with ${namesOf(plugins)}, but ${run.label} was set up with ${namesOf(pluginsOf(run))}.`,
  )
}

function isMadeWith({ madeWith }: FinishedJob, plugins: readonly PluginVersion[]): boolean {
  return digestOf(plugins) === digestOf(madeWith.plugins)
}

function namesOf(plugins: readonly PluginVersion[]): string {
  return inWords(
    plugins.map(
      ({ id, version, hash }) =>
        `the plugin ${id} ${version}${hash ? ` (${shortHash(hash)})` : ''}`,
    ),
  )
}
