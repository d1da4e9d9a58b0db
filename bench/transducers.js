import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bundled } from './bundled.js'
import { median, printTable } from './timing.js'

/** The rules are applied to this many copies of pos.test, about a million tokens. */
const COPIES = 21

/**
 * Times TBL's contextual rules on the POS task, applied directly and as transducers, and prints both
 * speeds. Reading, looking words up and guessing are the same either way, and are left out.
 * @param {string} folder Holds pos.train and pos.test.
 * @param {number} runs
 */
export async function benchTransducers(folder, runs) {
  /** @type {typeof import('./transducer-trials')} */
  const { experiments } = await bundled('bench/transducer-trials.ts')
  const [train, test] = ['train', 'test'].map((part) => readFileSync(join(folder, `pos.${part}`)))
  const text = Buffer.concat(new Array(COPIES).fill(Buffer.concat([test, Buffer.from('\n')])))
  const header = ['Templates', 'Rules', 'Direct, tokens/s', 'Transducers, tokens/s', 'Compiling, s']
  printTable(
    [...header, 'Stages', 'States', 'Chosen'],
    await experiments(train, text),
    (experiment) => {
      const { name, tokens, rules, once } = experiment
      const trials = Array.from({ length: runs }, once)
      /** @type {(step: 'direct' | 'compiling' | 'transducing') => number} */
      const seconds = (step) => median(trials.map((trial) => trial[step]))
      /** @type {(step: 'direct' | 'transducing') => string} */
      const speed = (step) => `${(tokens / seconds(step) / 1e6).toFixed(2)} million`
      const { stages, states, chosen } = trials[0]
      const compiling = seconds('compiling').toFixed(2)
      return [name, rules, speed('direct'), speed('transducing'), compiling, stages, states, chosen]
    },
  )
}
