// Has another Kindred's command run a study, with the checkout's own command as the judge.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { COMMAND, filesAt, ROOT } from '../setup.js'

/**
 * Runs a `kindred` command that must succeed, in the trial's folder and with `home` there as its
 * KINDRED_HOME.
 * @typedef {(args: string[]) => unknown} Kindred
 */

const NOUNS = join(ROOT, 'examples', 'projects', 'german-plurals', 'german-plurals.csv')
const ROWS = 200

/** Word and Excel files hold the time at which they were made, and a job how long it took. */
const TIMED = /\.(docx|xlsx|job)$/

/** @param {string} folder */
export function surroundingsIn(folder) {
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, KINDRED_HOME: join(folder, 'home') }
  delete env.ELECTRON_RUN_AS_NODE
  return { cwd: folder, env }
}

/**
 * @param {string} folder
 * @returns {(args: string[]) => string} The checkout's command, which gives what it prints.
 */
export function judgeIn(folder) {
  const options = surroundingsIn(folder)
  return (args) =>
    execFileSync(process.execPath, [COMMAND, ...args], { ...options, encoding: 'utf8' })
}

/**
 * Builds the plugin that comes with Kindred into am.zip.
 * @param {Kindred} kindred
 * @param {string} root The folder with that Kindred's examples.
 */
export function packPlugin(kindred, root) {
  const source = join(root, 'examples', 'plugins', 'analogical-modeling')
  kindred(['plugin', 'pack', source, '--out', 'am.zip'])
}

/**
 * Installs am.zip, and runs a study of it and of built-in learners on two threads. Throws unless
 * the results are the judge's, byte for byte.
 * @param {Kindred} kindred
 * @param {string} folder
 * @param {string[]} [builtIn]
 */
export function tryStudy(kindred, folder, builtIn = ['ib1']) {
  const lines = readFileSync(NOUNS, 'utf8').split('\n')
  writeFileSync(join(folder, 'nouns.csv'), lines.slice(0, 1 + ROWS).join('\n'))
  const learners = ['am', ...builtIn].map((id) => ({ id }))
  const study = { datasets: [{ file: 'nouns.csv' }], learners, split: { folds: 2, seed: 1 } }
  writeFileSync(join(folder, 'study.json'), JSON.stringify(study))

  kindred(['plugin', 'install', 'am.zip'])
  kindred(['run', 'study.json', '--out', 'found', '--jobs', '2'])
  judgeIn(folder)(['run', 'study.json', '--out', 'expected', '--jobs', '1'])

  const [found, expected] = ['found', 'expected'].map((name) => resultsIn(join(folder, name)))
  assert.equal(found['predictions.tsv'].trimEnd().split('\n').length, 1 + learners.length * ROWS)
  assert.deepEqual(found, expected)
}

/** @param {string} folder */
function resultsIn(folder) {
  return Object.fromEntries(
    filesAt(folder).map((file) => [
      relative(folder, file),
      TIMED.test(file) ? '' : readFileSync(file, 'latin1'),
    ]),
  )
}
