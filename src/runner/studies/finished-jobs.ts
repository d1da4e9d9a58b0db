// A results folder keeps each finished job in a file, which says what the job was and what ran it.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { version } from '../../../package.json'
import { InputError } from '../../core/errors'
import { outcomeOf } from '../../core/outcomes'
import type { JobResult } from '../../core/outcomes/results'
import { pluginsOf, type PluginVersion } from '../../core/plugin-versions'
import { commandDigest } from '../built'
import { readPacked, writePacked } from '../files/packing'
import type { Job } from '../jobs/job'
import { digestOf, identityOf, type JobIdentity } from './identity'
import { pluginsFor } from './plugins'

export const JOBS_FOLDER = 'jobs'
const FORMAT = 1
const NAME_DIGITS = 32
const NAME = /^[\da-f]{32}\.job$/

export interface FinishedJob {
  readonly identity: JobIdentity
  readonly madeWith: {
    readonly kindred: string
    readonly build: string
    readonly plugins: readonly PluginVersion[]
  }
  readonly result: JobResult
}

const integers = z.instanceof(Int32Array)
const floats = z.instanceof(Float64Array)
const count = z.int().check(z.gte(0))
const foldResult = z.looseObject({
  predictions: z.union([
    z.object({ predicted: integers, starts: integers, classes: integers, probabilities: floats }),
    z.object({ values: floats, intervals: z.optional(floats) }),
  ]),
  modelSize: z.number(),
  details: z.record(z.string(), z.unknown()),
  notes: z.array(z.string()),
  unseen: z.optional(z.array(z.object({ feature: z.string(), values: count }))),
  familiarity: z.optional(z.string()),
  novelClasses: z.optional(z.array(z.string())),
  learnedAs: z.optional(z.enum(['class', 'form'])),
  tuned: z.optional(z.record(z.string(), z.unknown())),
  joints: z.optional(z.array(z.object({ name: z.string(), adds: z.number() }))),
  training: z.optional(z.object({ instances: count, types: count })),
  sampledRows: z.optional(count),
  seconds: z.optional(z.object({ training: z.number(), predicting: z.number() })),
})
const schema = z.object({
  format: z.literal(FORMAT),
  identity: z.object({ data: z.string(), fold: z.string(), settings: z.string() }),
  madeWith: z.object({
    kindred: z.string(),
    build: z.string(),
    plugins: z.array(z.object({ id: z.string(), version: z.string(), hash: z.string() })),
  }),
  result: z.extend(foldResult, { shuffled: z.optional(z.array(foldResult)) }),
})

/** The name of the file for this job, as this very command and its plugins would run it. */
export function jobFileName(job: Job): string {
  const made = describe(job)
  const digest = digestOf([made, pluginsInReach(job, made.madeWith.plugins)])
  return `${digest.slice(0, NAME_DIGITS)}.job`
}

export function jobFilesIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => NAME.test(name))
}

export function keepFinishedJob(folder: string, job: Job, result: JobResult): void {
  writePacked(join(folder, jobFileName(job)), { format: FORMAT, ...describe(job), result })
}

export function readFinishedJob(file: string): FinishedJob {
  const content = readPacked(file)
  if (Object(content).format > FORMAT)
    throw new InputError('it is from a newer Kindred. Update Kindred to read it.', { file })
  if (schema.safeParse(content).success) return content as FinishedJob
  throw new InputError('it is not the result of a job.', { file })
}

/** The result in the file, if that is this job's and has an answer for each of its items. */
export function resultFor(job: Job, { identity, result }: FinishedJob, file: string): JobResult {
  const { dataset, fold } = job
  const { shuffled = [] } = result
  const isSound =
    digestOf(identity) === digestOf(identityOf(job)) &&
    shuffled.length === (job.shuffled ?? []).length &&
    [result, ...shuffled].every((one) => outcomeOf(dataset).isSound(dataset, one, fold.test.length))
  if (isSound) return result
  throw new InputError('its predictions do not fit its job.', { file })
}

function describe(job: Job): Omit<FinishedJob, 'result'> {
  const plugins = pluginsOf(pluginsFor(job.registry, job, job.dataset))
  return {
    identity: identityOf(job),
    madeWith: { kindred: version, build: commandDigest(), plugins },
  }
}

/** A learner may call on one that no setting names. A built-in one calls only on its own kind. */
function pluginsInReach({ registry, tagging }: Job, named: readonly PluginVersion[]): string[] {
  const builtIn = registry.learners.filter(({ isBuiltIn }) => isBuiltIn)
  const isAllBuiltIn =
    !tagging?.start && named.every(({ id }) => builtIn.some(({ plugin }) => plugin.id === id))
  const inReach = isAllBuiltIn ? builtIn : registry.learners
  return [...new Set(inReach.map(({ plugin }) => plugin.hash))].sort()
}
