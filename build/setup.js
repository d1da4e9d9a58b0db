import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { npmIn, run } from './shell.js'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const COMMAND = join(ROOT, 'out', 'cli', 'kindred.cjs')

/** Holds the digest of the sources of the last full build. */
export const STAMP = join(ROOT, 'out', '.sources')

const CODE = [
  'src',
  'plugins',
  'build',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
]

/** The manual, and what it links to beside the code. */
const MANUAL = ['docs', 'examples', 'CHANGELOG.md', 'CITATION.cff', 'CONTRIBUTING.md', 'LICENSE']

/** Installs the npm packages, unless npm has done so since the lock file last changed. */
export function ensureDependencies() {
  /** @param {string} path */
  const changed = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
  const isComplete = existsSync(join(ROOT, 'node_modules', 'vite'))
  if (isComplete && changed('node_modules/.package-lock.json') >= changed('package-lock.json'))
    return

  console.error('Installing npm packages.')
  npmIn(ROOT, ['ci', '--include=dev', '--prefer-offline'])
}

/** Builds the app, the command and the plugins, unless no source has changed since the last build. */
export function ensureBuilt() {
  ensureDependencies()
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sourceDigest()) return
  console.error('Building Kindred.')
  run(process.execPath, [join(ROOT, 'build', 'build.js')], { cwd: ROOT })
}

/** It changes with anything that is built. */
export function sourceDigest() {
  return digestOf([...CODE, ...MANUAL])
}

/** It stamps stored dashboards, which a change to the manual leaves valid. */
export function codeDigest() {
  return digestOf(CODE)
}

/** @param {string[]} names */
function digestOf(names) {
  const files = names.flatMap((name) => filesAt(join(ROOT, name)))
  return files
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash('sha256'))
    .digest('hex')
}

/**
 * @param {string} path
 * @returns {string[]}
 */
export function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)))
}
