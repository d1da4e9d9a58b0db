import { spawnSync } from 'node:child_process'

/**
 * Runs a program with its output on standard error, which leaves standard output to the command
 * that the user asked for. Throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: ['inherit', 2, 2], ...options })
  if (status !== 0) throw new Error(`${program} failed${error ? `: ${error.message}` : '.'}`)
}

/**
 * As `run`, for a command that on Windows is a batch file, which only a shell can start.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runScript(program, args, options = {}) {
  if (process.platform !== 'win32') return run(program, args, options)
  // A batch file that is found by a quoted name mistakes its own folder.
  const words = [program, ...args].map((word) => (/^[\w.=-]+$/.test(word) ? word : `"${word}"`))
  run(words.join(' '), [], { ...options, shell: true })
}

/**
 * Runs npm beside a package.json, even if an npm with `--global` has started this script. Every
 * binary that Kindred uses comes inside its package, so no install script is needed, nor a compiler.
 * @param {string} folder
 * @param {string[]} args
 */
export function npmIn(folder, args) {
  const how = ['--global=false', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  runScript('npm', [...args, ...how], { cwd: folder })
}

/**
 * What a program prints, or nothing if it is absent or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' })
  return status === 0 ? stdout : undefined
}

/** @param {number} pid Except on Windows, it must lead a process group, as `detached` makes it. */
export function endWithDescendants(pid) {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  else process.kill(-pid, 'SIGKILL')
}

export const isRoot = process.getuid?.() === 0

/**
 * Runs a script's work, and ends with a message instead of a stack trace if it fails.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work()
  } catch (error) {
    console.error(`kindred: ${error instanceof Error ? error.message : String(error)}`)
    process.exitCode = 1
  }
}
