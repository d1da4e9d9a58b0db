import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { makeTasks, sharedPath, sharedText, timblExample } from '../../build/shared-data.js'
import { readSource } from '../../src/core/formats/read/read-source'
import { sourceAt } from '../../src/runner/files/files'
import { kindredJson } from '../support/command'
import { learn } from '../support/learning'
import { scratchFile, scratchFolder } from '../support/scratch'

const uci = (name: string) => sharedPath('data', 'uci', 'arff', name)
const mean = (numbers: number[]) => numbers.reduce((sum, one) => sum + one) / numbers.length
const tenFold = (learner: string, file: string, ...more: string[]) =>
  kindredJson(['evaluate', '--learner', learner, '--train', file, '--folds', '10', ...more])

function expectProbed({ folds }, published: number) {
  const ratio = mean(folds.map(({ details }) => details.probed.families)) / published
  expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.7)
}

/** Ten folds, in which a row's fold is its index modulo 10. */
async function byRowIndex(learner: string, name: string) {
  const { sheet } = await readSource(sourceAt(uci(name)))
  const rows = Array.from({ length: sheet.rows }, (_, row) =>
    sheet.columns.map(({ codes, values }) => values[codes[row]]),
  )
  let correct = 0
  const sizes = []
  for (let fold = 0; fold < 10; fold++) {
    const items = rows.filter((_, row) => row % 10 === fold)
    const train = rows.filter((_, row) => row % 10 !== fold)
    const { predicted, modelSize } = await learn({ learner, train, test: items })
    correct += items.filter((item, at) => item.at(-1) === predicted[at]).length
    sizes.push(modelSize / new Set(train.map(String)).size)
  }
  return { accuracy: correct / rows.length, sizePerType: mean(sizes) }
}

test.for([
  ['audiology.arff', 72],
  ['kr.vs.kp.arff.gz', 137],
  ['mushroom.arff.gz', 23],
  ['nursery.arff.gz', 682],
  ['soybean.arff', 90],
  ['splice.arff.gz', 334, '--ignore', '1'],
  ['tic-tac-toe.arff', 161],
  ['vote.arff', 38],
])('FAMBL probes about as many families in %s as Table 7 has', ([name, published, ...more]) => {
  expectProbed(tenFold('fambl', uci(name), ...more), published)
})

test('with free boundaries, FAMBL probes within a tenth of Table 7 on nursery', () => {
  const { folds } = tenFold('fambl', uci('nursery.arff.gz'), '--set', 'boundaries=free')
  const ratio = mean(folds.map(({ details }) => details.probed.families)) / 682
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1)
})

test('on PP, FAMBL probes and compresses as in Table 6, for under 2.5 points', () => {
  const pp = [join(makeTasks(scratchFolder()), 'pp.all'), '--format', 'columns']
  const fambl = tenFold('fambl', ...pp)
  expectProbed(fambl, 157)
  const compression = mean(fambl.folds.map(({ details }) => details.extracted.compression))
  expect(Math.abs(compression - 0.701)).toBeLessThan(0.02)
  expect(fambl.accuracy).toBeGreaterThan(tenFold('ib1', ...pp).accuracy - 0.025)
})

test('on PP, soft families lead IB1 by a point, with under 30% of its items', () => {
  const text =
    sharedText('ppattach', 'training.gz') +
    readFileSync(sharedPath('data', 'ppattach', 'test'), 'utf8')
  const recipe = join(ROOT, 'replication', 'recipes', 'pp.json')
  const pp = [scratchFile('pp.txt', text), '--recipe', recipe, '--copies=apart']
  const [soft, ib1] = [tenFold('fambl', ...pp, '--preset=soft'), tenFold('ib1', ...pp)]
  // The figure of the learner's page.
  expect(100 * soft.accuracy).toBeCloseTo(83.54, 2)
  expect(soft.accuracy - ib1.accuracy).toBeGreaterThan(0.01)
  expect(soft.modelSize / ib1.modelSize).toBeLessThan(0.3)
})

test("BNGE is within 3 points of Weka's NNge", async () => {
  const dimin = ['--train', timblExample('dimin.train'), '--test', timblExample('dimin.test')]
  const { accuracy } = kindredJson(['evaluate', '--learner', 'bnge', '--format', 'timbl', ...dimin])
  expect(accuracy).toBeGreaterThan(916 / 950 - 0.03)
  expect((await byRowIndex('bnge', 'vote.arff')).accuracy).toBeGreaterThan(415 / 435 - 0.03)
  expect((await byRowIndex('bnge', 'soybean.arff')).accuracy).toBeGreaterThan(635 / 683 - 0.03)
})

test('RISE reaches 94% on vote with fewer rules than instance types', async () => {
  const { accuracy, sizePerType } = await byRowIndex('rise', 'vote.arff')
  expect(accuracy).toBeGreaterThanOrEqual(0.94)
  expect(sizePerType).toBeLessThan(1)
})

test.for(['fambl', 'nge', 'bnge', 'rise'])(
  '%s is within a point of IB1 on the load verbs, whose 16 items recur with both classes',
  (learner) => {
    const data = [sharedPath('data', 'tables', 'loaddata.csv'), '--class', 'CONSTRUCTION']
    expect(tenFold(learner, ...data).accuracy).toBeGreaterThan(
      tenFold('ib1', ...data).accuracy - 0.01,
    )
  },
)

test.for(['fambl', 'nge', 'bnge', 'rise'])(
  '%s tells Russian vowels by their formants',
  (learner) => {
    const vowels = sharedPath('data', 'tables', 'duryagin_ReductionRussian.txt')
    expect(tenFold(learner, vowels).accuracy).toBeGreaterThan(0.85)
  },
)
