import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { sharedText } from '../build/shared-data.js'
import { outputOf } from '../build/shell.js'
import { ensureCondaPackages } from './conda.js'
import { writeLines } from './files.js'
import { writeGpPart } from './learners.js'
import { kindred, paired, printTable, timed } from './timing.js'

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {'logistic' | 'maxent'} learner
 * @property {string} stem Of its `.train` and `.test` files.
 * @property {string[]} peer Its script, and any settings.
 * @property {number} [floor]
 * @property {boolean} [isSlow] Whether it runs only if `--only` names it.
 */

/**
 * `logistic` beside scikit-learn's L-BFGS, and `maxent` beside CRFsuite.
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only
 */
export function benchLinear(folder, runs, only) {
  const python = join(ensureCondaPackages(['scikit-learn', 'python-crfsuite']), 'python')
  const out = join(folder, 'linear.out')
  const oneThread = ['env', 'OMP_NUM_THREADS=1', 'OPENBLAS_NUM_THREADS=1']

  /** @param {Task} task */
  function cellsOf({ name, learner, stem, peer: [script, ...settings], floor }) {
    const files = [`${stem}.train`, `${stem}.test`]
    const format = learner === 'maxent' ? 'conll' : 'columns'
    const training = [`--learner=${learner}`, `--format=${format}`, '--train', files[0], '--json']
    const evaluating = kindred('evaluate', ...training, '--test', files[1])
    const { fast, slow, ratio } = paired(
      runs,
      () => timed(evaluating),
      () => timed([...oneThread, python, join(ROOT, 'bench', script), ...files, ...settings, out]),
    )
    const [accuracy, objective] = readFileSync(out, 'utf8').split(' ').map(Number)
    const model = join(folder, 'linear.kindred-model')
    const own = objective && jsonOf(kindred('train', ...training, '--out', model)).details.objective
    return [
      `\`${learner}\`, ${name}`,
      `${slow.seconds.toFixed(2)} / ${fast.seconds.toFixed(2)}`,
      `${ratio.toFixed(1)}×`,
      floor ? `${floor}×${ratio < floor ? ' (missed)' : ''}` : '',
      own ? `${objective.toFixed(1)} / ${own.toFixed(1)}` : '',
      [accuracy, jsonOf(evaluating).accuracy].map((one) => (100 * one).toFixed(2)).join(' / '),
      `${slow.megabytes.toFixed(0)} / ${fast.megabytes.toFixed(0)}`,
    ]
  }
  console.log('Each pair is the peer / Kindred. A lower objective is better.')
  printTable(
    ['Task', 'Process s', 'Faster by', 'Floor', 'Objective', 'Accuracy', 'MB'],
    tasksIn(folder).filter(({ name, isSlow }) => (only.length > 0 ? only.includes(name) : !isSlow)),
    cellsOf,
  )
}

/** @param {string[]} command */
function jsonOf([program, ...args]) {
  const output = outputOf(program, args)
  if (output === undefined) throw new Error(`${args.join(' ')} failed.`)
  return JSON.parse(output)
}

/**
 * @param {string} folder
 * @returns {Task[]}
 */
function tasksIn(folder) {
  const logistic = {
    learner: /** @type {const} */ ('logistic'),
    peer: ['sklearn-logistic.py'],
    floor: 2,
  }
  // On POS, ten passes of the averaged perceptron are both quicker and more accurate than this L-BFGS.
  const lbfgs = ['crfsuite-tagger.py', 'lbfgs', '50']
  const perceptron = ['crfsuite-tagger.py', 'ap', '10']
  const pos = join(folder, 'pos')
  return [
    { name: 'GP part', stem: writeGpPart(folder), ...logistic },
    { name: 'NP', stem: join(folder, 'np'), ...logistic },
    { name: 'POS', learner: 'maxent', stem: pos, peer: perceptron, floor: 5 },
    { name: 'POS by L-BFGS', learner: 'maxent', stem: pos, peer: lbfgs, isSlow: true },
    { name: 'FEATS', learner: 'maxent', stem: writeFeats(folder), peer: perceptron, isSlow: true },
  ]
}

/**
 * The Ukrainian treebank's words, with their bundles of features as tags.
 * @param {string} folder
 */
function writeFeats(folder) {
  for (const [part, source] of Object.entries({ train: 'dev', test: 'test' })) {
    const lines = sharedText('ud', `uk_iu-ud-${source}.conllu.gz`)
      .split('\n')
      .filter((line) => /^(\d+\t|$)/.test(line))
      .map((line) => line.replaceAll(' ', '_').split('\t'))
      .map(([id, word, , , , features]) => id && `${word}\t${features.replace(/^_$/, 'none')}`)
    writeLines(join(folder, `feats.${part}`), lines)
  }
  return join(folder, 'feats')
}
