import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'

/** @typedef {{ seconds: number, megabytes: number }} Usage */

// Node reads every certificate at start-up if this is set, although Kindred uses no network.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined }

/**
 * The wall time and peak memory of a whole process.
 * @param {string[]} command
 * @param {{ pinned?: boolean }} [options] Pinned, all its threads share one core.
 * @returns {Usage}
 */
export function timed(command, { pinned = true } = {}) {
  const pin = pinned ? ['taskset', '-c', String(availableParallelism() - 1)] : []
  const start = performance.now()
  const { status, stderr } = spawnSync('/usr/bin/time', ['-f', '%M', ...pin, ...command], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    env,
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

/**
 * Runs two things in turn. The ratio is taken pair by pair, so it holds if the machine's speed drifts.
 * @param {number} runs
 * @param {() => Usage} fast
 * @param {() => Usage} slow
 */
export function paired(runs, fast, slow) {
  const pairs = Array.from({ length: runs }, () => [fast(), slow()])
  /** @type {(side: number) => Usage} */
  const typical = (side) => ({
    seconds: median(pairs.map((pair) => pair[side].seconds)),
    megabytes: Math.max(...pairs.map((pair) => pair[side].megabytes)),
  })
  return {
    fast: typical(0),
    slow: typical(1),
    ratio: median(pairs.map(([a, b]) => b.seconds / a.seconds)),
  }
}
