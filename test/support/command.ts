import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { COMMAND } from '../../build/setup.js'
import { scratchFolder } from './scratch'

const home = join(scratchFolder(), 'home')

/** Runs the built command in a process of its own, with no installed plugins unless `env` says so. */
export function kindred(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, KINDRED_HOME: home, ...env },
  })
  return { status, stdout, stderr }
}

/**
 * Runs the command with so much memory, typed arrays included, and so many seconds of CPU time.
 * Past either the system stops it. `feed` is a shell command whose output it gets as its input.
 */
export function kindredCapped(args: string[], { megabytes = 400, seconds = 10, feed = ':' } = {}) {
  const script = `ulimit -c 0 && ulimit -d ${1024 * megabytes} && ulimit -t ${seconds} && ${feed} | "$@"`
  const command = ['-c', script, 'sh', process.execPath, COMMAND, ...args]
  const env = { ...process.env, KINDRED_HOME: home }
  const { status, stderr } = spawnSync('sh', command, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    env,
  })
  return { status, stderr }
}

/** What a command that must succeed prints with `--json`. */
export function kindredJson(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = kindred([...args, '--json'], env)
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
