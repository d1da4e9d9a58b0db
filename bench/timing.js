import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { COMMAND } from '../build/setup.js'

/** @typedef {{ seconds: number, megabytes: number }} Usage */

// Node reads every certificate at start-up if this is set, although Kindred uses no network.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

/**
 * The wall time and peak memory of a whole process.
 * @param {string[]} command
 * @param {{ pinned?: boolean, cores?: number, cwd?: string }} [options] Pinned, all its threads share so many cores.
 * @returns {Usage}
 */
export function timed(command, { pinned = true, cores = 1, cwd } = {}) {
  const all = availableParallelism()
  const pin = pinned ? ['taskset', '-c', `${all - cores}-${all - 1}`] : []
  const start = performance.now()
  const { status, stderr } = spawnSync('/usr/bin/time', ['-f', '%M', ...pin, ...command], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    env,
    cwd,
  })
  const seconds = (performance.now() - start) / 1000
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`)
  return { seconds, megabytes: Number(stderr.trim().split('\n').pop()) / 1024 }
}

/** @param {number[]} numbers */
export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** @param {string[]} args */
export function kindred(...args) {
  return [process.execPath, COMMAND, ...args]
}

/**
 * The usage of processes that run one after another.
 * @param {Usage[]} parts
 */
export function together(parts) {
  return parts.reduce((a, b) => ({
    seconds: a.seconds + b.seconds,
    megabytes: Math.max(a.megabytes, b.megabytes),
  }))
}

/**
 * Runs some things in turn, and gives each one's time as a share of the first's. Shares are taken
 * round by round, so they hold if the machine's speed drifts.
 * @param {number} runs
 * @param {(() => Usage)[]} things
 */
export function inTurn(runs, things) {
  const rounds = Array.from({ length: runs }, () => things.map((thing) => thing()))
  return things.map((_, at) => ({
    seconds: median(rounds.map((round) => round[at].seconds)),
    megabytes: Math.max(...rounds.map((round) => round[at].megabytes)),
    share: median(rounds.map((round) => round[at].seconds / round[0].seconds)),
  }))
}

/**
 * @param {number} runs
 * @param {() => Usage} fast
 * @param {() => Usage} slow
 */
export function paired(runs, fast, slow) {
  const [first, second] = inTurn(runs, [fast, slow])
  return { fast: first, slow: second, ratio: second.share }
}

/**
 * Prints a Markdown table, and each row as soon as it has been measured.
 * @template Task
 * @param {string[]} header
 * @param {Task[]} tasks
 * @param {(task: Task) => (string | number)[]} rowOf
 */
export function printTable(header, tasks, rowOf) {
  /** @param {(string | number)[]} cells */
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`)
  print(header)
  print(header.map(() => '---'))
  for (const task of tasks) print(rowOf(task))
}
