import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { ROOT } from '../build/setup.js'
import { median } from './timing.js'

/** The rules are applied to this many copies of pos.test, about a million tokens. */
const COPIES = 21

/**
 * Times TBL's contextual rules on the POS task, applied directly and as transducers, and prints both
 * speeds. Reading, looking words up and guessing are the same either way, and are left out.
 * @param {string} folder Holds pos.train and pos.test.
 * @param {number} runs
 */
export async function benchTransducers(folder, runs) {
  const { experiments } = await bundledExperiments()
  const [train, test] = ['train', 'test'].map((part) => readFileSync(join(folder, `pos.${part}`)))
  const text = Buffer.concat(new Array(COPIES).fill(Buffer.concat([test, Buffer.from('\n')])))
  console.log(
    '| Templates | Rules | Direct, tokens/s | Transducers, tokens/s | Compiling, s | Stages | States | Chosen |',
  )
  console.log(`|${' --- |'.repeat(8)}`)
  for (const { name, tokens, rules, once } of await experiments(train, text)) {
    const trials = Array.from({ length: runs }, once)
    /** @type {(step: 'direct' | 'compiling' | 'transducing') => number} */
    const seconds = (step) => median(trials.map((trial) => trial[step]))
    /** @type {(step: 'direct' | 'transducing') => string} */
    const speed = (step) => `${(tokens / seconds(step) / 1e6).toFixed(2)} million`
    const { stages, states, chosen } = trials[0]
    const cells = [
      name,
      rules,
      speed('direct'),
      speed('transducing'),
      seconds('compiling').toFixed(2),
      stages,
      states,
      chosen,
    ]
    console.log(`| ${cells.join(' | ')} |`)
  }
}

/** @returns {Promise<typeof import('./transducer-trials')>} */
async function bundledExperiments() {
  const outDir = join(ROOT, '.cache', 'bench-transducers')
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    build: { ssr: 'bench/transducer-trials.ts', outDir, target: 'node20' },
  })
  return import(pathToFileURL(join(outDir, 'transducer-trials.js')).href)
}
