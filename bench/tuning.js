import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RELEASED, released } from './released.js'
import { kindred, paired, printTable, timed } from './timing.js'

const FLOOR = 6

/**
 * Times `ib1 --tune` beside the released commit. Throws if any prediction or probability differs.
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only
 */
export function benchTuning(folder, runs, only) {
  printTable(
    ['Task', `${RELEASED} s`, 'Today s', 'Faster by', 'Floor', `${RELEASED} MB`, 'Today MB'],
    ['PP', 'GP'].filter((name) => only.length === 0 || only.includes(name)),
    (name) => {
      const stem = join(folder, name.toLowerCase())
      const task = ['--learner=ib1', '--tune', `--train=${stem}.train`, `--test=${stem}.test`]
      const [today, before] = [kindred, released].map((command, at) => {
        const file = `${stem}.tuned-${at}.tsv`
        const whole = command('evaluate', ...task, '--distributions', '--predictions', file)
        return { run: () => timed(whole), predictions: () => readFileSync(file, 'utf8') }
      })
      const { fast, slow, ratio } = paired(runs, today.run, before.run)
      if (today.predictions() !== before.predictions())
        throw new Error(`${name}: the predictions differ from those of ${RELEASED}.`)
      return [
        name,
        ...[slow, fast].map(({ seconds }) => seconds.toFixed(2)),
        `${ratio.toFixed(1)}×`,
        `${FLOOR}×${ratio < FLOOR ? ' (missed)' : ''}`,
        ...[slow, fast].map(({ megabytes }) => megabytes.toFixed(0)),
      ]
    },
  )
}

/**
 * Times a study that sweeps eight values of k on GP, beside the same study by the released commit.
 * @param {string} folder
 * @param {number} runs
 */
export function benchSweep(folder, runs) {
  const study = join(folder, 'sweep.json')
  const datasets = [{ file: 'gp.train', test: 'gp.test' }]
  const learners = [{ id: 'ib1', sweep: { k: [3, 5, 7, 9, 11, 13, 15] } }]
  writeFileSync(study, JSON.stringify({ datasets, learners }))
  const [today, before] = [kindred, released].map((command) => () => {
    const out = join(folder, 'sweep')
    rmSync(out, { recursive: true, force: true })
    return timed(command('run', study, '--out', out))
  })
  const { fast, slow, ratio } = paired(runs, today, before)
  console.log(
    `A sweep of eight values of k on GP takes ${fast.seconds.toFixed(2)} s, and ${slow.seconds.toFixed(2)} s in ${RELEASED}: ${ratio.toFixed(1)}×.`,
  )
}
