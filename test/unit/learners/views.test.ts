import { expect, test } from 'vitest'
import { inventor } from '../../support/invented'
import { learn, rowsOf } from '../../support/learning'

const explainFirst = async (experiment) => (await learn(experiment)).explain(0)
const titled = (views, title: string) => views.find((view) => view.title === title)

test('a tree in gain-ratio order tests column 2 first, and in file order column 1', async () => {
  const train = rowsOf('a,x,P b,x,P a,y,Q b,y,Q')
  const rootTest = async (settings) =>
    (await explainFirst({ learner: 'igtree', settings, train, test: rowsOf('a,y,Q') }))[0]
      .rows[1][0]
  expect(await rootTest({})).toBe('f2')
  expect(await rootTest({ weighting: 'none' })).toBe('f1')
  expect(await rootTest({ order: ['1'] })).toBe('f1')
})

test('a path shows each subset, and marks the value that has no branch', async () => {
  const train = rowsOf('a,x,P a,x,P a,y,Q b,x,R b,y,R b,y,R')
  const [path] = await explainFirst({ learner: 'igtree', train, test: rowsOf('a,z,P') })
  expect(path.rows).toEqual([
    ['(all instances)', '', 6, 'R', 'R: 3, P: 2, Q: 1'],
    ['f1', 'a', 3, 'P', 'P: 2, Q: 1'],
    ['f2', { marked: 'z' }, '', '', 'no branch: the answer above stands'],
  ])
})

test('neighbours come ring by ring, with distances, votes and the mismatches marked', async () => {
  const settings = { k: 2, weighting: 'none', vote: 'inverse-distance' }
  const train = rowsOf('a,x,m,P a,x,m,P b,y,n,Q b,z,m,Q a,y,o,R')
  const views = await explainFirst({ learner: 'ib1', settings, train, test: rowsOf('a,x,n,P') })
  expect(titled(views, 'Neighbours').rows).toEqual([
    ['Item', '', '', '', 'a', 'x', 'n', '', ''],
    [1, 1, 'line 1; line 2', 'P', 'a', 'x', { marked: 'm' }, 2, expect.closeTo(2)],
    [2, 2, 'line 3', 'Q', { marked: 'b' }, { marked: 'y' }, 'n', 1, 0.5],
    [2, 2, 'line 5', 'R', 'a', { marked: 'y' }, { marked: 'o' }, 1, 0.5],
  ])
})

test('in leave-one-out an item is never its own neighbour', async () => {
  const { predicted, explain } = await learn({ learner: 'ib1', train: rowsOf('a,X a,Y') })
  expect(predicted).toEqual(['Y', 'X'])
  expect(titled(await explain(0), 'Neighbours').rows.slice(1)).toEqual([
    [1, 0, 'line 2', 'Y', 'a', 1, 1],
  ])
})

test.each([
  ['ib1', { k: 3, metric: 'mvdm', vote: 'inverse-linear' }, false],
  ['ib1', { weighting: 'none' }, false],
  ['ib1', { metric: 'jeffrey', vote: 'inverse-distance' }, true],
  ['ib1', { metric: 'numeric', weighting: 'none', k: 7 }, false],
  ['ib2', {}, false],
  ['ib3', {}, false],
  ['pebls', { strength: true }, false],
])(
  'the listed votes of %s %j add up to the stored distribution',
  async (learner, settings, leaveOneOut) => {
    const make = inventor(3)
    const table = (rows: number) =>
      settings.metric === 'numeric' ? make.ratings(4 * rows) : make.ties(rows, 4)
    const run = await learn({
      learner,
      settings,
      train: table(90),
      test: leaveOneOut ? undefined : table(25),
    })
    for (const [item, { distribution }] of run.answers.slice(0, 25).entries()) {
      const rows = titled(await run.explain(item), 'Neighbours').rows.slice(1)
      const votes = (own) => own.reduce((sum, row) => sum + row.at(-1), 0)
      for (const [label, share] of Object.entries(distribution)) {
        expect(votes(rows.filter((row) => row[3] === label)) / votes(rows)).toBeCloseTo(share, 12)
      }
    }
  },
)

test('TRIBL2 shows its path and then the neighbours below it', async () => {
  const train = rowsOf('a,x,m,P a,y,n,Q b,x,n,R b,y,m,R')
  const views = await explainFirst({ learner: 'tribl2', train, test: rowsOf('a,z,n,Q') })
  expect(views.map(({ title }) => title)).toEqual(['Path through the tree', 'Votes', 'Neighbours'])
  expect(titled(views, 'Votes').rows).toEqual([['Q', 1, 1, 1]])
})

test('a model shows its weights as a chart and a table, and its value differences as a heat map', async () => {
  const train = rowsOf('p,x,A p,y,A b,x,A b,y,B m,x,B m,y,B')
  const run = await learn({
    learner: 'ib1',
    settings: { weighting: 'info-gain', featureMetrics: { 1: 'mvdm' } },
    train,
  })
  const views = await run.views()
  const [first, second] = [expect.closeTo(2 / 3, 12), expect.closeTo(0.0817, 4)]
  expect(views).toMatchObject([
    {
      kind: 'bar-chart',
      measure: 'Information gain',
      bars: [
        { label: 'f1', value: first },
        { label: 'f2', value: second },
      ],
    },
    {
      kind: 'table',
      rows: [
        ['f1', 3, first, expect.closeTo(0.4206, 4)],
        ['f2', 2, second, second],
      ],
    },
    {
      kind: 'heat-map',
      labels: ['p', 'b', 'm'],
      cells: [
        [0, 0.5, 1],
        [0.5, 0, 0.5],
        [1, 0.5, 0],
      ],
    },
  ])
})

test('the view of an IGTREE has its root and the nodes that change an answer', async () => {
  const train = rowsOf('a,x,P a,x,P a,y,Q b,x,R b,y,R b,y,R')
  const { views } = await learn({ learner: 'igtree', train, test: train })
  expect(titled(await views(), 'Tree').nodes).toEqual([
    { parent: -1, outcome: 'R', figures: [6, 3] },
    { parent: 0, condition: { subject: 'f1', oneOf: ['a'] }, outcome: 'P', figures: [3, 1] },
    { parent: 1, condition: { subject: 'f2', oneOf: ['y'] }, outcome: 'Q', figures: [1, 0] },
  ])
})
