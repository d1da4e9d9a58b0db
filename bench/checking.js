// How much checking it takes to gloss Tsez, in the editor's order and in reading order.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { sharedPath, sharedText } from '../build/shared-data.js'
import { bundled } from './bundled.js'
import { kindred, printTable, timed } from './timing.js'

/** The glosser starts from so many sentences of the training file. */
const SENTENCES = 100
const ACCURACIES = [0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9]

/**
 * @param {string} folder
 * @param {string[]} only With `dev`, the development file takes the test file's place.
 */
export async function benchChecking(folder, only) {
  /** @type {typeof import('./checking-trial.ts')} */
  const { loadRegistry, simulate } = await bundled('bench/checking-trial.ts')
  const [start, model] = ['start.txt', 'start.kindred-model'].map((name) => join(folder, name))
  const records = sharedText('glossing', 'ddo-train-track2-uncovered.gz').split('\n\n')
  writeFileSync(start, records.slice(0, SENTENCES).join('\n\n'))
  timed(kindred('train', '--learner=glosser', '--train', start, '--out', model))

  const part = only.includes('dev') ? 'dev' : 'test'
  const at = (/** @type {string} */ name) => ({ name, bytes: readFileSync(name) })
  const files = {
    model: at(model),
    gold: at(sharedPath('data', 'glossing', `ddo-${part}-track2-uncovered`)),
  }
  const registry = loadRegistry(join(ROOT, 'out', 'plugins'), folder)
  const until = Math.max(...ACCURACIES)
  const curves = [
    await simulate(registry, files, 'reading', until),
    await simulate(registry, files, 'helpful', until),
  ]
  console.log(`Before any checking, ${(100 * curves[0][0].accuracy).toFixed(1)}% are right.\n`)
  const header = [
    'Words right',
    'Corrected, reading',
    'Corrected, helpful',
    'Checked, reading',
    'Checked, helpful',
  ]
  printTable(header, ACCURACIES, (wanted) => {
    const steps = curves.flatMap((curve) => curve.find(({ accuracy }) => accuracy >= wanted) ?? [])
    return [
      `${Math.round(100 * wanted)}%`,
      ...steps.map(({ corrected }) => String(corrected)),
      ...steps.map(({ checked }) => String(checked)),
    ]
  })
}
