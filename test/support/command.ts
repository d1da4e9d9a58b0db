import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { COMMAND } from '../../build/setup.js'
import { scratchFolder } from './scratch'
import { isLinux, isWindows } from './system'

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
 * Past either Linux stops it. Other systems have no such limits, and only its heap is capped there.
 * `feed` is a shell command whose output it gets as its input.
 */
export function kindredCapped(args: string[], { megabytes = 400, seconds = 10, feed = ':' } = {}) {
  const limits = `ulimit -c 0 && ulimit -d ${1024 * megabytes} && ulimit -t ${seconds} &&`
  const shell = ['sh', '-c', `${isLinux ? limits : ''} ${feed} | "$@"`, 'sh']
  const node = [process.execPath, ...(isLinux ? [] : [`--max-old-space-size=${megabytes}`])]
  const [program, ...rest] = [...(isWindows ? [] : shell), ...node, COMMAND, ...args]
  const { status, stderr } = spawnSync(program, rest, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, KINDRED_HOME: home },
  })
  return { status, stderr }
}

/** What a command that must succeed prints with `--json`. */
export function kindredJson(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = kindred([...args, '--json'], env)
  if (status !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
