import { describe, expect, test } from 'vitest'
import { caseRows, learn, rowsOf } from '../../support/learning'

const LEARNERS = ['fambl', 'nge', 'bnge', 'rise']

/** In three folds, where a row's fold is its index modulo 3. */
async function accuracy(learner: string, rows: string[][], settings = {}) {
  let correct = 0
  for (let fold = 0; fold < 3; fold++) {
    const items = rows.filter((_, row) => row % 3 === fold)
    const train = rows.filter((_, row) => row % 3 !== fold)
    const { predicted } = await learn({ learner, settings, train, test: items })
    correct += items.filter((item, at) => item.at(-1) === predicted[at]).length
  }
  return correct / rows.length
}

describe('columns of free text', () => {
  const rows = caseRows('free-text.tsv')
  const without = rows.map((row) => row.slice(2))

  test.for(LEARNERS)('cost %s less than 3 points', async (learner) => {
    const plain = await accuracy(learner, without)
    expect(plain).toBeGreaterThan(0.85)
    expect(Math.abs((await accuracy(learner, rows)) - plain)).toBeLessThan(0.03)
  })

  test("add nothing to RISE's leave-one-out accuracy", async () => {
    const best = async (train, settings = {}) => {
      const result = await learn({ learner: 'rise', settings, train, test: train.slice(0, 1) })
      const [, { lines }] = await result.views()
      return Math.max(...lines[0].points.map(([, percent]) => percent))
    }
    expect(Math.abs((await best(rows)) - (await best(without)))).toBeLessThan(1)
    expect(await best(rows.slice(0, 300), { hapaxes: 'apart' })).toBe(100)
  })
})

test.for(LEARNERS)('%s remembers a value that occurred once', async (learner) => {
  const train = rowsOf('ka,P ti,Q su,P mo,Q ne,P ra,R')
  const { predicted } = await learn({ learner, train, test: train })
  expect(predicted).toEqual(['P', 'Q', 'P', 'Q', 'P', 'R'])
})

test.for(['nge', 'bnge', 'rise'])('%s says why a new value is at no distance', async (learner) => {
  const train = rowsOf('ka,x,P ti,x,P su,y,Q mo,y,Q')
  const { explain } = await learn({ learner, train, test: rowsOf('ne,y,Q su,y,Q') })
  const [[fresh], [known]] = [await explain(0), await explain(1)]
  expect(fresh.rows[1].slice(2, 6)).toEqual([
    'Q',
    { marked: expect.stringMatching(/su|mo/) },
    'y',
    0,
  ])
  expect(fresh.note).toContain('A new value is at no distance')
  expect(known.note).not.toContain('A new value')
})

test.for(LEARNERS)('%s follows the evidence among noisy repeats', async (learner) => {
  // One label in ten is wrong, so 90% is the most that can be had.
  expect(await accuracy(learner, caseRows('noisy-repeats.tsv'))).toBeGreaterThan(0.895)
})

describe('measurements', () => {
  const rows = caseRows('measurements.tsv')

  test.for(['fambl', 'bnge', 'rise'])('give %s over 80%', async (learner) => {
    expect(await accuracy(learner, rows)).toBeGreaterThan(0.8)
  })

  test.for(LEARNERS)('serve %s better as amounts than as labels', async (learner) => {
    const asLabels = await accuracy(learner, rows, { numbers: 'labels' })
    expect(await accuracy(learner, rows)).toBeGreaterThan(asLabels + 0.03)
  })

  test("are compared as FAMBL's metric for a single feature says, if there is one", async () => {
    const run = { learner: 'fambl', train: rowsOf('1,P 2,P 3,P 8,Q 9,Q'), test: rowsOf('8.5,Q') }
    const answer = async (numbers, featureMetrics) =>
      (await learn({ ...run, settings: { numbers, featureMetrics } })).predicted[0]
    expect(await answer('amounts', {})).toBe('Q')
    expect(await answer('labels', {})).toBe('P')
    expect(await answer('amounts', { f1: 'overlap' })).toBe('P')
    expect(await answer('labels', { f1: 'numeric' })).toBe('Q')
  })
})
