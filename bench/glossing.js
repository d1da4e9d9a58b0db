// The glosser on the SIGMORPHON 2023 languages: its time beside `maxent`, its accuracy and its calibration.
import { join } from 'node:path'
import { sharedPath } from '../build/shared-data.js'
import { evaluated, glossingFiles, scoreGlosser } from './glossing-scores.js'
import { kindred, paired, printTable, timed } from './timing.js'

const LANGUAGES = { Lezgi: 'lez', Natügu: 'ntu', Tsez: 'ddo' }
const GIVEN = {
  'The word': [],
  'The word and translation': ['--set', 'translations=true'],
  'The morphs': ['--use', 'morphs'],
  'The morphs and translation': ['--use', 'morphs', '--set', 'translations=true'],
}
const OTHERS = {
  Hinuq: 'toolbox/toolbox.txt',
  Apalaí: 'flex/apalai.flextext.gz',
  'Zilo Andi': 'flex/zilo_test.flextext.gz',
  Turkish: 'elan/turkish.eaf',
}

/** @param {number} share */
const percent = (share) => (100 * share).toFixed(1)

/**
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only Any of `time`, `accuracy` and `others`.
 */
export function benchGlossing(folder, runs, only) {
  const parts = { time: compareTimes, accuracy: printAccuracies, others: printOthers }
  for (const [name, part] of Object.entries(parts))
    if (only.length === 0 || only.includes(name)) part(folder, runs)
}

/**
 * @param {string} folder
 * @param {number} runs
 */
function compareTimes(folder, runs) {
  const pos = ['train', 'test'].map((part) => `--${part}=${join(folder, `pos.${part}`)}`)
  const { fast, slow, ratio } = paired(
    runs,
    () => timed(kindred('evaluate', '--learner=glosser', ...glossingFiles('ddo', 'test'))),
    () => timed(kindred('evaluate', '--learner=maxent', ...pos, '--format=conll')),
  )
  console.log(
    `Tsez takes ${fast.seconds.toFixed(2)} s and ${fast.megabytes.toFixed(0)} MB, and maxent on POS ${slow.seconds.toFixed(2)} s: ${ratio.toFixed(2)}× (floor: 1×${ratio < 1 ? ', missed' : ''}).\n`,
  )
}

/** @param {string} folder */
function printAccuracies(folder) {
  printTable(
    ['Language', 'Given', 'All words', 'Seen', 'Unseen', 'Mean confidence', 'Calibration error'],
    Object.entries(LANGUAGES).flatMap((language) =>
      Object.entries(GIVEN).map((given) => ({ language, given })),
    ),
    ({ language: [name, code], given: [given, options] }) => {
      const scores = scoreGlosser(folder, [...glossingFiles(code, 'test'), ...options])
      const { accuracy, seen, unseen, confidence, calibrationError } = scores
      return [name, given, ...[accuracy, seen, unseen, confidence, calibrationError].map(percent)]
    },
  )
  console.log()
}

/** @param {string} folder */
function printOthers(folder) {
  printTable(
    ['Language', 'Words', 'TnT', 'Glosser', 'Mean confidence', 'Calibration error'],
    Object.entries(OTHERS),
    ([name, path]) => {
      const task = ['--train', sharedPath('data', path), '--class', 'morph glosses', '--folds=5']
      const { words, accuracy, confidence, calibrationError } = scoreGlosser(folder, task)
      const tnt = evaluated(['--learner=tnt', ...task]).accuracy
      return [name, words, ...[tnt, accuracy, confidence, calibrationError].map(percent)]
    },
  )
}
