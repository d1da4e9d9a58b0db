import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { run } from './shell.js'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const COMMAND = join(ROOT, 'out', 'cli', 'kindred.cjs')

const SOURCES = [
  'src',
  'plugins',
  'build',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/** Installs the npm packages, unless they already match the lock file. */
export function ensureDependencies() {
  const lock = readFileSync(join(ROOT, 'package-lock.json'))
  unlessStamped(join(ROOT, 'node_modules', '.kindred-lock'), [lock], () => {
    console.error('Installing npm packages.')
    // Every binary comes inside its package, so no install script is needed, nor a compiler.
    const args = [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]
    run('npm', args, { cwd: ROOT, shell: process.platform === 'win32' })
  })
}

/** Builds the app, the command and the plugins, unless no source has changed since the last build. */
export function ensureBuilt() {
  ensureDependencies()
  const contents = SOURCES.flatMap((name) => filesAt(join(ROOT, name))).flatMap((file) => [
    file,
    readFileSync(file),
  ])
  unlessStamped(join(ROOT, 'out', '.sources'), contents, () => {
    console.error('Building Kindred.')
    run(process.execPath, [join(ROOT, 'build', 'build.js')], { cwd: ROOT })
  })
}

/**
 * Does the work unless the stamp shows that it was done for the same inputs.
 * @param {string} stamp
 * @param {(string | Buffer)[]} inputs
 * @param {() => void} work
 */
function unlessStamped(stamp, inputs, work) {
  const digest = inputs
    .reduce((hash, input) => hash.update(input), createHash('sha256'))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return
  work()
  writeFileSync(stamp, digest)
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)))
}
