import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { kindred, paired, printTable, timed } from './timing.js'

/** @typedef {{ id: string, name: string, args: (file: (name: string) => string) => string[], floor?: number }} Task */

/** @type {Task[]} */
const TASKS = [
  {
    id: 'folds',
    name: 'Ten folds of `ib1` on NP',
    args: (file) => ['--learner=ib1', '--folds=10', '--train', file('np.train')],
    floor: 1.5,
  },
  {
    id: 'ib1',
    name: '`ib1` on NP, MVDM, k = 7',
    args: (file) => [
      ...['--learner=ib1', '--set=metric=mvdm', '--set=k=7'],
      ...['--train', file('np.train'), '--test', file('np.test')],
    ],
    floor: 1.5,
  },
  {
    id: 'forest',
    name: '`forest` on GP, 200 trees',
    args: (file) => [
      ...['--learner=forest', '--set=trees=200'],
      ...['--train', file('gp.train'), '--test', file('gp.test')],
    ],
    floor: 1.5,
  },
  {
    id: 'tuning',
    name: '`forest --tune` on PP, 30 trees',
    args: (file) => [
      ...['--learner=forest', '--set=trees=30', '--tune'],
      ...['--train', file('pp.train'), '--test', file('pp.test')],
    ],
  },
]

/**
 * The same command, with its defaults, pinned to one core and to two.
 * @param {string} folder
 * @param {number} runs
 * @param {string[]} only
 */
export function benchCores(folder, runs, only) {
  if (availableParallelism() < 2) return console.log('This needs two cores.')
  const tasks = TASKS.filter(({ id }) => only.length === 0 || only.includes(id))
  const header = ['Work', 'One core', 'Two cores', 'Faster by', 'Floor', 'Memory']
  printTable(header, tasks, ({ name, args, floor }) => {
    const command = kindred('evaluate', ...args((file) => join(folder, file)))
    const { fast, slow, ratio } = paired(
      runs,
      () => timed(command, { cores: 2 }),
      () => timed(command),
    )
    return [
      name,
      ...[slow, fast].map(({ seconds }) => `${seconds.toFixed(2)} s`),
      `${ratio.toFixed(2)}×`,
      floor ? `${floor}×` : '',
      `${slow.megabytes.toFixed(0)} and ${fast.megabytes.toFixed(0)} MB`,
    ]
  })
}
