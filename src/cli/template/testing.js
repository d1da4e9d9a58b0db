// Runs this plugin in the real Kindred, without touching the plugins that you have installed.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const folder = fileURLToPath(new URL('.', import.meta.url))
const home = mkdtempSync(join(tmpdir(), 'kindred-test-'))
process.on('exit', () => rmSync(home, { recursive: true, force: true }))

/** The Kindred that made this folder or, on another computer, the `kindred` command. */
function command() {
  const note = join(folder, '.kindred-command')
  const script = existsSync(note) ? readFileSync(note, 'utf8').trim() : ''
  return existsSync(script) ? [process.execPath, script] : ['kindred']
}

/** @param {string[]} args */
function kindred(...args) {
  const [program, ...first] = command()
  const env = { ...process.env, KINDRED_HOME: home }
  execFileSync(program, [...first, ...args], { cwd: home, env, stdio: 'pipe' })
}

kindred('plugin', 'pack', folder, '--out', 'plugin.zip')
kindred('plugin', 'install', 'plugin.zip')

/**
 * The class that a learner gives each item.
 * @param {string} learner Its id.
 * @param {string[][]} train A header, and then rows with the class last.
 * @param {string[][]} items Rows like those, without a header.
 * @param {Record<string, string | number | boolean>} settings
 */
export function predict(learner, train, items, settings = {}) {
  writeFileSync(join(home, 'train.csv'), csv(train))
  writeFileSync(join(home, 'test.csv'), csv([train[0], ...items]))
  kindred(
    ...['evaluate', '--learner', learner, '--train', 'train.csv', '--test', 'test.csv'],
    ...['--header', '--predictions', 'predictions.tsv'],
    ...Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`]),
  )
  const lines = readFileSync(join(home, 'predictions.tsv'), 'utf8').trimEnd().split('\n')
  const [header, ...rows] = lines.map((line) => line.split('\t'))
  return rows.map((row) => row[header.indexOf('predicted')])
}

/** @param {string[][]} rows */
function csv(rows) {
  return rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join()).join('\n')
}
