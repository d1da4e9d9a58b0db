import { expect, test } from 'vitest'
import { minimise } from '../../../plugins/statistical/logistic/newton'
import { inventor } from '../../support/invented'
import { learn, rowsOf } from '../../support/learning'
import { testEverySetting } from '../../support/trials'

const learner = 'logistic'
const repeated = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([row, count]) => Array(count).fill(row.split(',')))
const twoByTwo = repeated({ 'b,Q': 60, 'b,P': 20, 'a,Q': 10, 'a,P': 40 })
const fit = (train: string[][], settings = {}, weights?: number[]) =>
  learn({ learner, settings, train, test: train, weights })
const closeTo = (number: number) => expect.closeTo(number, 3)

test('with the least penalty, a two-by-two table gives its odds ratio', async () => {
  const [{ rows, note }] = await (await fit(twoByTwo, { penalty: 0.0001 })).views()
  expect(rows).toEqual([
    ['Q', '(Intercept)', '', '', 130, closeTo(Math.log(1 / 4)), closeTo(1 / 4)],
    ['Q', 'f1', 'b', 'a', 80, closeTo(Math.log(12)), closeTo(12)],
  ])
  expect(note).toContain('Log odds of “Q” against the reference class “P”.')
})

test('other references turn the table round and change no probability', async () => {
  const settings = { referenceClass: 'Q', referenceLevels: 'commonest' }
  const [usual, turned] = [await fit(twoByTwo), await fit(twoByTwo, settings)]
  const [[{ rows }], [{ rows: turnedRows }]] = [await usual.views(), await turned.views()]
  expect(turnedRows[1].slice(0, 6)).toEqual(['P', 'f1', 'a', 'b', 50, closeTo(rows[1][5])])
  expect(turned.answers).toEqual(usual.answers)
})

test.each([
  ['b C a', ['b', 'C'], 'a'],
  ['10 -1 0.5 -2 0.25', ['-1', '0.25', '0.5', '10'], '-2'],
])('the levels %s come in R’s order', async (levels, others, reference) => {
  const train = levels.split(' ').map((level, row) => [level, `c${row % 2}`])
  const [{ rows }] = await (await fit(train, { numbers: 'labels' })).views()
  expect(rows.slice(1).map((row) => row.slice(2, 4))).toEqual(
    others.map((level) => [level, reference]),
  )
})

test('the table opens on the predictors, and has the speakers last', async () => {
  const train = Array.from({ length: 90 }, (_, row) => [
    `s${row % 30}`,
    'ab'[row % 2],
    'PQR'[row % 3],
  ])
  const [{ rows }] = await (await fit(train)).views()
  expect(rows.slice(0, 5).map((row) => row.slice(0, 2).join())).toEqual([
    ...['Q,(Intercept)', 'Q,f2', 'R,(Intercept)', 'R,f2'],
    'Q,f1',
  ])
})

test('a reference class that training lacks is replaced, with a note', async () => {
  expect((await fit(twoByTwo, { referenceClass: 'R' })).notes).toEqual([
    'Training has no class "R", so "P" is the reference class.',
  ])
})

test.each([1, 2, 3])(
  'the table of coefficients gives the probabilities (seed %i)',
  async (seed) => {
    const { below, numbers } = inventor(seed)
    const train = numbers(120).map((row) =>
      row.map((cell, at) => (at < 5 && !below(9) ? '' : cell)),
    )
    const { answers, views, details } = await fit(train)
    const [{ rows: table }] = await views()
    const meanOf = (at: number) => {
      const present = train.filter((row) => row[at] !== '')
      return present.reduce((sum, row) => sum + Number(row[at]), 0) / present.length
    }
    const times = (row: string[], feature: string, value: string) => {
      if (feature === '(Intercept)') return 1
      const at = Number(feature.slice(1)) - 1
      if (value === '(one more)') return row[at] === '' ? meanOf(at) : Number(row[at])
      return Number(value === (row[at] || '(missing)'))
    }
    train.forEach((row, item) => {
      const { distribution } = answers[item]
      for (const label of ['c1', 'c2']) {
        const terms = table.filter(([own]) => own === label)
        const logOdds = terms.reduce((sum, term) => sum + times(row, term[1], term[2]) * term[5], 0)
        expect(logOdds).toBeCloseTo(Math.log(distribution[label] / distribution.c0), 9)
      }
    })
    const logs = train.map((row, item) => Math.log(answers[item].distribution[row[5]]))
    expect(details.deviance).toBeCloseTo(-2 * logs.reduce((a, b) => a + b), 8)
  },
)

test.each([0.0001, 1, 50])(
  'at penalty %f each value’s errors balance its penalty',
  async (penalty) => {
    const train = inventor(4).ties(150, 3, 20)
    const { answers, explain, details } = await fit(train, { penalty })
    expect(details.converged).toBe(true)
    for (const item of [0, 1, 2]) {
      const [{ columns, rows }] = await explain(item)
      const errors = train.map((row, at) =>
        row[0] === train[item][0]
          ? Number(row[3] === columns[2]) - (answers[at].distribution[columns[2]] ?? 0)
          : 0,
      )
      expect(errors.reduce((a, b) => a + b) / penalty).toBeCloseTo(rows[1][2], 4)
    }
  },
)

test('an exemplar weight counts as that many copies, and zero as none', async () => {
  const rows = [...inventor(5).numbers(40), ['1', '1', '1e6', '1', 'alone', 'never']]
  const weights = rows.map((_, row) => (row === 40 ? 0 : row % 4))
  const copies = rows.flatMap((row, at) => Array(weights[at]).fill(row))
  const weighted = await fit(rows, {}, weights)
  const plain = await learn({ learner, train: copies, test: rows })
  plain.answers.forEach(({ distribution }, item) => {
    const close = Object.entries(distribution).map(([label, share]) => [
      label,
      expect.closeTo(share, 4),
    ])
    expect(weighted.answers[item].distribution).toEqual(Object.fromEntries(close))
  })
  await expect(fit(rowsOf('a,P b,Q'), {}, [0, 0])).rejects.toThrow('every exemplar weight is 0')
})

test('an unseen value counts as the average value, and a new gap as the mean number', async () => {
  const train = rowsOf('a,1,P a,2,P b,3,Q b,4,P a,5,Q')
  const { answers } = await learn({ learner, train, test: rowsOf('a,3,P b,3,P new,3,P ,,P') })
  const [a, b, unseen, missing] = answers.map(({ distribution: { P, Q } }) => Math.log(P / Q))
  expect(a).not.toBeCloseTo(b, 2)
  expect(unseen).toBeCloseTo((a + b) / 2, 9)
  expect(missing).toBeCloseTo(unseen, 9)
})

test('one row, one class, constant features and perfect separation all converge', async () => {
  for (const rows of [
    'a,1,P',
    'a,1,P b,2,P',
    'a,0.1,P a,0.1,P a,0.1,P',
    'a,1,P b,2,Q',
    'a,,P b,,Q',
  ]) {
    const { predicted, details, views } = await fit(rowsOf(rows), { penalty: 0.0001 })
    expect(predicted).toEqual(rowsOf(rows).map((row) => row[2]))
    expect(details.converged).toBe(true)
    expect(JSON.stringify(await views())).not.toContain('null,')
  }
})

test('a search that finds no way down says that it has not converged', () => {
  let x = 0
  const misleading = {
    move: (lengths: number) => Math.abs((x -= lengths)),
    steepest: () => 1,
    turn: () => -1,
  }
  expect(minimise(misleading, 1e-5, () => {}).converged).toBe(false)
  expect(x).toBe(0)
})

test('a model that would be too large is refused', async () => {
  const rows = Array.from({ length: 3200 }, (_, row) => [`v${row}`, `c${row}`])
  await expect(fit(rows)).rejects.toThrow('more than 10 million coefficients')
})

testEverySetting(
  learner,
  {
    penalty: { values: [0.1, 1] },
    referenceClass: { values: ['c0', 'c1'] },
    referenceLevels: { beside: { numbers: 'labels' } },
  },
  async (settings, key) => {
    const rows =
      key === 'sparseNumbers' ? rowsOf('0,P 0,P 0,Q 2,Q 0,P 1,Q') : inventor(1).ratings(60)
    return (await (await fit(rows, settings)).views())[0].rows
  },
)
