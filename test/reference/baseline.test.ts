// No classifier, with its defaults, may collapse on any table of the reference data.
import { expect, test } from 'vitest'
import { classesOf, featuresOf } from '../../src/core/data/dataset'
import { typesOf } from '../../src/core/data/types'
import { outcomeOf } from '../../src/core/outcomes'
import { seededRandom, shuffled } from '../../src/core/random'
import { makeSplit, type Split } from '../../src/core/splits/split'
import { signTest } from '../../src/core/statistics/distributions'
import { loadData } from '../../src/runner/datasets/typed-pipelines'
import { sourceAt } from '../../src/runner/files/files'
import { jobsOf, planRun } from '../../src/runner/jobs/run'
import { answersOf, classLearners, registry } from '../support/learning'
import {
  OTHER_FILES,
  pathOf,
  sharedFiles,
  TABLES,
  type SharedTable,
} from '../support/shared-tables'

/** In each of two folds, at most this many rows are trained on, and as many tested. */
const MOST_ROWS = 800
/**
 * A learner is clearly below the baseline if it gets fewer items right, and McNemar's exact test
 * says so at this level. It is low because there are some 700 comparisons.
 */
const LEVEL = 0.001

interface Weakness {
  readonly reason: string
  readonly learners: readonly string[]
  /** Matches a table's file and class, with a space between them. */
  readonly tables: RegExp
  /** The most points that the reason explains. */
  readonly points: number
}

/** Where a published algorithm loses to the baseline by its own nature. */
const WEAKNESSES: Weakness[] = [
  {
    reason: 'One neighbour or box decides, so a class that is 4% noise draws up to 4% of the items',
    learners: ['ib1', 'tribl', 'tribl2', 'pebls', 'nge', 'bnge', 'rise'],
    tables: /lexdec.csv Correct/,
    points: 4,
  },
  {
    reason: 'It keeps just the instances that it gets wrong, and so nearly all the noise',
    learners: ['ib2'],
    tables: /lexdec.csv Correct/,
    points: 10,
  },
  {
    reason:
      "An instance votes only once it clearly beats its class's frequency, which hardly any of a class of 95% can",
    learners: ['ib3'],
    tables: /lexdec.csv Correct|CELEXFull_ipa/,
    points: 55,
  },
  {
    reason: "It takes seven skewed measures of a word's frequency for normal and independent",
    learners: ['naive-bayes'],
    tables: /lexdec.csv Correct/,
    points: 45,
  },
]

const FILES = sharedFiles()
const CLASSIFIERS = classLearners.filter(({ kind }) => kind === 'classifier')

/** The table as the command reads and splits it, with ranges for a number and a seeded sample of each fold. */
async function splitOf(file: string, { class: name, reading = {}, used }: SharedTable) {
  const source = sourceAt(pathOf(file))
  const plan = { file: { source, reading }, others: {}, steps: [], roles: { class: name, used } }
  let { built } = await loadData(plan)
  if (outcomeOf(built.dataset).kind === 'number')
    ({ built } = await loadData({ ...plan, roles: { ...plan.roles, treat: 'bins' } }))
  const split = makeSplit(built.dataset, { kind: 'folds', folds: 2, seed: 1 })
  const { dataset } = split
  const random = seededRandom(1)
  const sample = (rows: Int32Array) => shuffled(rows, random).slice(0, MOST_ROWS).sort()
  // The test takes its items to be independent, so it gets only one of a row's copies.
  const firsts = new Set(
    typesOf([...featuresOf(dataset), classesOf(dataset)], dataset.rows).firstRows,
  )
  const isTested = (row: number) => !dataset.roles.copies || firsts.has(row)
  const folds = split.folds.map((fold) => ({
    ...fold,
    train: sample(fold.train),
    test: sample(fold.test.filter(isTested)),
  }))
  return { ...split, folds }
}

/** For each tested item, whether the learner gets it right. */
async function marksOf(learner: string, split: Split, settings = {}) {
  const { codes, values } = classesOf(split.dataset)
  const marks: boolean[] = []
  for (const job of jobsOf(registry, planRun(registry, learner, settings, split.dataset), split)) {
    const { predicted } = await answersOf(job)
    marks.push(...predicted.map((label, at) => label === values[codes[job.fold.test[at]]]))
  }
  return marks
}

/** The points by which a learner is clearly below the baseline, or 0 if it is not. */
function clearLoss(marks: boolean[], baseline: boolean[]) {
  const won = marks.filter((mark, at) => mark && !baseline[at]).length
  const lost = marks.filter((mark, at) => !mark && baseline[at]).length
  return lost > won && signTest(won, lost) < LEVEL ? (100 * (lost - won)) / marks.length : 0
}

test('every file is a table with a class, or has a reason to be passed over', () => {
  const patterns = [...TABLES.map(({ files }) => files), ...Object.values(OTHER_FILES).flat()]
  expect(FILES.filter((file) => !patterns.some((pattern) => pattern.test(file)))).toEqual([])
  expect(patterns.filter((pattern) => !FILES.some((file) => pattern.test(file)))).toEqual([])
})

test('the published NGE counts as clearly below the baseline on noisy repeats', async () => {
  const split = await splitOf('cases/noisy-repeats.tsv', { files: /./, class: 'y' })
  const published = await marksOf('nge', split, { ties: 'smallest' })
  expect(clearLoss(published, await marksOf('majority', split))).toBeGreaterThan(0)
})

test.for(
  TABLES.flatMap((table) =>
    FILES.filter((file) => table.files.test(file)).map(
      (file) => [file, table.class, table] as const,
    ),
  ),
)('on %s, predicting %s, no classifier is clearly below the baseline', async ([file, , table]) => {
  const split = await splitOf(file, table)
  const baseline = await marksOf('majority', split)
  const collapses: string[] = []
  const hasTwo = classesOf(split.dataset).values.filter(Boolean).length <= 2
  for (const { id: learner, capabilities } of CLASSIFIERS) {
    if (capabilities.twoClasses && !hasTwo) continue
    const loss = clearLoss(await marksOf(learner, split), baseline)
    const known = WEAKNESSES.find(
      ({ learners, tables }) => learners.includes(learner) && tables.test(`${file} ${table.class}`),
    )
    if (loss > (known?.points ?? 0)) collapses.push(`${learner} loses ${loss.toFixed(1)} points`)
  }
  expect(collapses).toEqual([])
})
