import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { kindred, printTable } from './timing.js'

const LEARNERS = ['logistic', 'naive-bayes', 'ib1', 'igtree', 'c45', 'fambl', 'ripper', 'forest']
/** @type {Record<string, string[]>} A whole forest would take many minutes. */
const SETTINGS = { forest: ['--set=trees=25'] }
/** In percent: what `logistic` must reach on PP, and the most that a learner may lose elsewhere. */
const PP_FLOOR = 83.8
const MOST_LOST = 0.2

/**
 * Each learner's accuracy without the step `interactions` and with it.
 * @param {string} folder
 * @param {string[]} only Tasks (`pp`, `gp`, `np`), learners, or one of each, as in `gp:ib1`.
 */
export function benchInteractions(folder, only) {
  const recipe = join(folder, 'interactions.json')
  const steps = [{ step: 'interactions', options: {} }]
  writeFileSync(recipe, JSON.stringify({ version: 2, steps }))
  const rows = [
    { task: 'pp', learner: 'logistic' },
    ...['gp', 'np'].flatMap((task) => LEARNERS.map((learner) => ({ task, learner }))),
  ].filter(
    ({ task, learner }) =>
      only.length === 0 || [task, learner, `${task}:${learner}`].some((one) => only.includes(one)),
  )

  printTable(
    ['Task', 'Learner', 'Without', 'With', 'Floor', 'Kept', 'Without, s', 'With, s'],
    rows,
    ({ task, learner }) => {
      const data =
        task === 'pp'
          ? ['--train', join(folder, 'pp.all'), '--folds=10']
          : ['--train', join(folder, `${task}.train`), '--test', join(folder, `${task}.test`)]
      const options = ['--learner', learner, ...(SETTINGS[learner] ?? []), ...data]
      const plain = evaluated(options)
      const joined = evaluated([...options, '--recipe', recipe])
      const floor = task === 'pp' ? PP_FLOOR : plain.accuracy - MOST_LOST
      return [
        task.toUpperCase(),
        `\`${learner}\``,
        ...[plain, joined].map(({ accuracy }) => accuracy.toFixed(2)),
        `${floor.toFixed(2)}${joined.accuracy < floor ? ' (missed)' : ''}`,
        joined.joints.flat().length / joined.joints.length,
        ...[plain, joined].map(({ seconds }) => seconds.toFixed(1)),
      ]
    },
  )
}

/**
 * @param {string[]} options
 * @returns {{ accuracy: number, joints: unknown[][], seconds: number }}
 */
function evaluated(options) {
  const [program, ...args] = kindred(
    'evaluate',
    ...options,
    '--format=columns',
    '--jobs=1',
    '--json',
  )
  const start = performance.now()
  const printed = execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' })
  const { accuracy, joints } = JSON.parse(printed)
  return { accuracy: 100 * accuracy, joints, seconds: (performance.now() - start) / 1000 }
}
