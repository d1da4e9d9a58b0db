import { join } from 'node:path'
import { linesOf, writeLines } from './files.js'
import { kindred, paired, printTable, timed, together } from './timing.js'

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} data The stem of its `.train` and `.test` files.
 * @property {string} options TiMBL's.
 * @property {number} floor The least speed-up that is acceptable.
 * @property {boolean} [isLong] `timbl` takes a minute, in which noise evens out, so one pair will do.
 * @property {number} [folds] Cross-validate on the training file instead.
 */

/**
 * Prints a table row for each task, and returns the ratios. Throws if any prediction differs.
 * @param {Task[]} tasks
 * @param {string} folder
 * @param {number} runs
 */
export function compareWithTimbl(tasks, folder, runs) {
  /** @type {number[]} */
  const ratios = []
  const header = [
    'Task',
    '`timbl` s',
    'Kindred s',
    'Faster by',
    'Floor',
    '`timbl` MB',
    'Kindred MB',
  ]
  printTable(header, tasks, (task) => {
    const { fast, slow, ratio } = compare(task, folder, task.isLong ? 1 : runs)
    ratios.push(ratio)
    return [
      task.name,
      ...[slow, fast].map(({ seconds }) => seconds.toFixed(2)),
      `${ratio.toFixed(1)}×`,
      `${task.floor}×${ratio < task.floor ? ' (missed)' : ''}`,
      ...[slow, fast].map(({ megabytes }) => megabytes.toFixed(0)),
    ]
  })
  return ratios
}

/**
 * @param {Task} task
 * @param {string} folder
 * @param {number} runs
 */
function compare({ name, data, options, folds }, folder, runs) {
  const [train, test] = ['train', 'test'].map((part) => join(folder, `${data}.${part}`))
  const ours = join(folder, 'kindred.tsv')
  const split = folds ? ['--folds', String(folds), '--jobs', '1'] : ['--test', test]
  const files = ['--train', train, ...split, '--predictions', ours]
  const own = () => timed(kindred('evaluate', `--timbl=${options}`, ...files))

  // This first run warms the file cache, and says which fold each line is in.
  own()
  const rows = linesOf(ours)
    .slice(1)
    .map((line) => line.split('\t'))
  const parts = folds
    ? writeFolds(
        train,
        rows.map(([, , fold]) => Number(fold) - 1),
        folds,
      )
    : [{ train, test }]
  const command = ['timbl', ...options.split(' ').filter(Boolean)]
  const timbl = () =>
    together(
      parts.map((part) =>
        timed([...command, '-f', part.train, '-t', part.test, '-o', `${part.test}.out`]),
      ),
    )
  const result = paired(runs, own, timbl)

  const theirs = parts.flatMap((part) =>
    linesOf(`${part.test}.out`).map((line) => line.split(' ').pop()),
  )
  const differing = rows
    .toSorted((a, b) => Number(a[2]) - Number(b[2]))
    .filter(([, predicted], at) => predicted !== theirs[at])
  if (differing.length > 0 || rows.length !== theirs.length) {
    throw new Error(
      `${name}: ${differing.length} of ${rows.length} predictions differ from timbl's ${theirs.length}.`,
    )
  }
  return result
}

/**
 * @param {string} file
 * @param {number[]} foldOf
 * @param {number} folds
 */
function writeFolds(file, foldOf, folds) {
  const lines = linesOf(file)
  return Array.from({ length: folds }, (_, fold) => {
    const part = { train: `${file}.${fold}.train`, test: `${file}.${fold}.test` }
    writeLines(
      part.train,
      lines.filter((_, at) => foldOf[at] !== fold),
    )
    writeLines(
      part.test,
      lines.filter((_, at) => foldOf[at] === fold),
    )
    return part
  })
}
