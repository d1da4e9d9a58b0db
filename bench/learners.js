import { join } from 'node:path'
import { linesOf, writeLines } from './files.js'
import { inTurn, kindred, printTable, timed } from './timing.js'

/** The most time that each may take, as a multiple of `timbl -w0`'s. */
const LIMITS = {
  fambl: 3,
  nge: 3,
  bnge: 3,
  rise: 10,
  c45: 3,
  'c45-rules': 10,
  ripper: 10,
  'naive-bayes': 3,
  logistic: 3,
}
/** The most time that soft families may take, as a multiple of `fambl`'s. */
const SOFT_LIMIT = 3
/** The size of one of the paper's ten parts. */
const GP_PART = { train: 60_813, test: 6_761 }

/**
 * Gives the stem of its `.train` and `.test` files.
 * @param {string} folder
 */
export function writeGpPart(folder) {
  for (const [part, lines] of Object.entries(GP_PART)) {
    writeLines(join(folder, `gp-part.${part}`), linesOf(join(folder, `gp.${part}`)).slice(0, lines))
  }
  return join(folder, 'gp-part')
}

/**
 * The learners that abstract, beside a `timbl` that keeps everything.
 * @param {string} folder
 * @param {number} runs
 */
export function benchLearners(folder, runs) {
  const gpPart = writeGpPart(folder)
  printTable(
    ['Task', 'Learner', '`timbl` s', 'Kindred s', 'Share of its time', 'Limit', 'Kindred MB'],
    [
      ...compare('GP part, `-w0`', gpPart, ['-w0'], LIMITS, runs),
      ...compare('NP, defaults', join(folder, 'np'), [], { fambl: 1 }, runs),
    ],
    (cells) => cells,
  )
}

/**
 * Soft families, beside FAMBL as published.
 * @param {string} folder
 * @param {number} runs
 */
export function benchSoftFamilies(folder, runs) {
  const stems = { 'GP part': writeGpPart(folder), NP: join(folder, 'np'), PP: join(folder, 'pp') }
  printTable(
    ['Task', '`fambl` s', '`--preset soft` s', 'Times as long', 'Limit', 'Soft MB'],
    Object.entries(stems),
    ([name, stem]) => {
      const command = kindred('evaluate', '--learner', 'fambl', ...filesOf(stem))
      const [published, { seconds, share, megabytes }] = inTurn(runs, [
        () => timed(command),
        () => timed([...command, '--preset', 'soft']),
      ])
      return [
        ...[name, published.seconds.toFixed(2), seconds.toFixed(2), share.toFixed(2)],
        `${SOFT_LIMIT}${share > SOFT_LIMIT ? ' (missed)' : ''}`,
        megabytes.toFixed(0),
      ]
    },
  )
}

/** @param {string} stem */
function filesOf(stem) {
  return ['--train', `${stem}.train`, '--test', `${stem}.test`, '--format', 'columns']
}

/**
 * @param {string} name
 * @param {string} stem
 * @param {string[]} options TiMBL's.
 * @param {Record<string, number>} limits
 * @param {number} runs
 */
function compare(name, stem, options, limits, runs) {
  const [train, test] = [`${stem}.train`, `${stem}.test`]
  const files = filesOf(stem)
  const [timbl, ...learners] = inTurn(runs, [
    () => timed(['timbl', '-f', train, '-t', test, '-o', `${test}.out`, ...options]),
    ...Object.keys(limits).map((id) => () => timed(kindred('evaluate', '--learner', id, ...files))),
  ])
  return Object.entries(limits).map(([id, limit], at) => {
    const { seconds, megabytes, share } = learners[at]
    return [
      name,
      `\`${id}\``,
      timbl.seconds.toFixed(1),
      seconds.toFixed(2),
      share.toFixed(3),
      `${limit}${share > limit ? ' (missed)' : ''}`,
      megabytes.toFixed(0),
    ]
  })
}
