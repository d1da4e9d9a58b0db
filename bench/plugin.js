import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { kindred, paired, timed } from './timing.js'

const LIMIT = 1.2

/**
 * `ib1` as a third party's plugin, in its sandbox, beside the built-in one.
 * @param {string} folder
 * @param {number} runs
 */
export function benchPlugin(folder, runs) {
  const home = join(folder, 'home')
  installCopy(join(home, 'plugins', 'their-memory'))
  const files = ['--train', join(folder, 'np.train'), '--test', join(folder, 'np.test')]
  /** @param {string} id */
  const using = (id) => () =>
    timed([
      'env',
      `KINDRED_HOME=${home}`,
      ...kindred('evaluate', '--learner', id, ...files, '--format', 'columns'),
    ])
  const { fast, slow, ratio } = paired(runs, using('ib1'), using('their-ib1'))
  console.log(
    `On NP, \`ib1\` takes ${fast.seconds.toFixed(2)} s built in and ${slow.seconds.toFixed(2)} s installed: ${ratio.toFixed(2)}× (limit: ${LIMIT}×${ratio > LIMIT ? ', missed' : ''}).`,
  )
}

/** @param {string} target */
function installCopy(target) {
  cpSync(join(ROOT, 'out', 'plugins', 'memory-based'), target, { recursive: true })
  const file = join(target, 'plugin.json')
  /** @type {import('../src/sdk').Manifest} */
  const manifest = JSON.parse(readFileSync(file, 'utf8'))
  const ib1 = manifest.learners.find(({ id }) => id === 'ib1')
  const learners = [{ ...ib1, id: 'their-ib1' }]
  writeFileSync(file, JSON.stringify({ ...manifest, id: 'their-memory', learners }))
  appendFileSync(
    join(target, 'plugin.cjs'),
    "\nexports.learners = { 'their-ib1': exports.learners.ib1 }\n",
  )
}
