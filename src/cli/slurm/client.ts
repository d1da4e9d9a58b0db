// Slurm's own commands. No shell reads their arguments, and none of them needs accounting.
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { InputError } from '../../core/errors'
import type { SlurmOptions } from './options'

export interface TaskState {
  /** As in squeue(1), "Job state codes". */
  readonly state: string
  readonly reason: string
}

/** By `taskId`. Slurm forgets a task MinJobAge seconds after it has ended. */
export type Queue = ReadonlyMap<string, TaskState>

export interface Submission extends SlurmOptions {
  readonly name: string
  /** Each task's log goes here. */
  readonly folder: string
  /** The batch script, and its arguments. */
  readonly script: readonly string[]
  readonly tasks: number
}

const ENDED =
  /^(BOOT_FAIL|CANCELLED|COMPLETED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT)$/
/** States that a task leaves only when someone releases it. */
const HELD = /^(REQUEUE_HOLD|RESV_DEL_HOLD|SPECIAL_EXIT)$/
/** Reasons for waiting that do not pass by themselves. */
const STUCK = /^(Partition|JobHeld|BadConstraints|Invalid|launch failed)|PerJob/
/** These would hide tasks, spare them, send them or their logs elsewhere, or make sbatch wait. */
const MEDDLING = /^(SQUEUE_|SCANCEL_|SBATCH_(WAIT|CLUSTERS|ERROR)$)/
/** The reasons, such as QOSMaxSubmitJobPerUserLimit, that only the accounting database foresees. */
const SUBMIT_LIMIT = /(Max|Grp)Submit/
const MOST_OUTPUT_BYTES = 2 ** 26

export function taskId(array: string, task: number | string): string {
  return `${array}_${task}`
}

export function logName(task: number | string): string {
  return `task-${task}.log`
}

export function hasEnded(task?: TaskState): boolean {
  return !task || ENDED.test(task.state)
}

export function isWaiting({ state }: TaskState): boolean {
  return state === 'PENDING' || HELD.test(state)
}

/** Slurm's word for why a task will not start by itself, if it will not. */
export function hindranceOf({ state, reason }: TaskState): string | undefined {
  if (HELD.test(state)) return state
  return state === 'PENDING' && STUCK.test(reason) ? reason : undefined
}

export async function mostTasks(signal: AbortSignal): Promise<number> {
  const configuration = await slurm('scontrol', ['show', 'config'], signal)
  const [size, tasks, all] = [
    /^MaxArraySize\s*= (\d+)/m,
    /^SchedulerParameters\s*=.*\bmax_array_tasks=(\d+)/im,
    /^MaxJobCount\s*= (\d+)/m,
  ].map((setting) => Number(setting.exec(configuration)?.[1] ?? Infinity))
  if (size === 0) throw new InputError('This cluster allows no job arrays: its MaxArraySize is 0.')
  // Each task counts as a job, and MaxJobCount is for all users together.
  return Math.min(size, tasks, Math.ceil(all / 10))
}

/** An array that is past the user's submit limit is halved until it fits. */
export async function submit(
  submission: Submission,
  signal: AbortSignal,
): Promise<{ id: string; tasks: number }> {
  const { name, folder, script, tasks, partition, account, time, memory } = submission
  const options = Object.entries({
    'job-name': name,
    array: `0-${tasks - 1}`,
    ntasks: 1,
    chdir: folder,
    output: logPattern(folder),
    // A requeued task keeps the log of its first try.
    'open-mode': 'append',
    ...{ partition, account, time, mem: memory },
  }).flatMap(([key, value]) => (value === undefined ? [] : `--${key}=${value}`))
  try {
    const answer = await slurm('sbatch', ['--parsable', ...options, ...script, `${tasks}`], signal)
    const id = /^(\d+)(;.*)?$/m.exec(answer)?.[1]
    if (id) return { id, tasks }
    throw new Error(`sbatch gave no job id, but: ${answer}`)
  } catch (error) {
    if (tasks === 1 || !SUBMIT_LIMIT.test(String(error))) throw error
    return submit({ ...submission, tasks: Math.ceil(tasks / 2) }, signal)
  }
}

/**
 * See "filename pattern" in sbatch(1). A backslash turns off the task's number too, so in such a
 * folder the log has only what the script itself writes there, and not Slurm's own remarks.
 */
function logPattern(folder: string): string {
  return folder.includes('\\') ? '/dev/null' : join(folder.replaceAll('%', '%%'), logName('%a'))
}

/** It asks by name, since squeue fails on an id that Slurm has forgotten. */
export async function readQueue(names: readonly string[], signal: AbortSignal): Promise<Queue> {
  if (names.length === 0) return new Map()
  const which = ['--me', `--name=${names.join()}`, '--all', '--states=all', '--array']
  const lines = await slurm('squeue', [...which, '--noheader', '--format=%F %K %T %r'], signal)
  return new Map(
    Array.from(lines.matchAll(/^(\d+) (\d+) (\w+) (.*)$/gm), ([, array, task, state, reason]) => [
      taskId(array, task),
      { state, reason },
    ]),
  )
}

export async function cancel(name: string): Promise<void> {
  await slurm('scancel', ['--quiet', `--name=${name}`])
}

function slurm(command: string, args: readonly string[], signal?: AbortSignal): Promise<string> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !MEDDLING.test(key)))
  return new Promise((resolve, reject) => {
    execFile(command, args, { env, signal, maxBuffer: MOST_OUTPUT_BYTES }, (error, out, said) => {
      if (!error) return resolve(out)
      const cause =
        error.code === 'ENOENT'
          ? `Slurm’s ${command} is not on this computer. Run this on the cluster’s login node, or leave out --slurm.`
          : `Slurm’s ${command} failed: ${said.trim() || error.message}`
      reject(new InputError(cause))
    })
  })
}
