import { describe, expect, test } from 'vitest'
import { inventor } from '../../support/invented'
import { learn, rowsOf } from '../../support/learning'
import { savedModel } from '../../support/models'
import { copies, withGaps } from '../../support/trees-and-rules'
import { testEverySetting } from '../../support/trials'

const LEARNERS = ['fambl', 'nge', 'bnge', 'rise']
const is = (subject: string, ...oneOf: string[]) => ({ subject, oneOf })

/** Four common items, and some rare ones that contradict them or fill the gaps. */
const REPEATS = [
  ...copies(20, rowsOf('a,x,Q a,y,P b,y,Q c,y,P')),
  ...rowsOf('a,x,P b,x,P b,x,Q b,y,P b,y,P c,x,P c,x,Q c,y,Q c,y,Q c,y,Q'),
]

describe('FAMBL', () => {
  // The P's are one mismatch from each other, and at least two from the Q.
  const train = rowsOf('a,b,x,P a,b,x,P a,b,y,P a,b,z,P c,d,x,Q')
  const settings = { weighting: 'none' }

  test('merges a family, and reports the figures of both phases', async () => {
    const result = await learn({ learner: 'fambl', settings, train, test: train })
    const [list] = await result.views()
    expect(list.rules).toEqual([
      { conditions: [is('f1', 'a'), is('f2', 'b'), is('f3', 'x', 'y', 'z')], outcome: 'P' },
      { conditions: [is('f1', 'c'), is('f2', 'd'), is('f3', 'x')], outcome: 'Q' },
    ])
    expect(list.figures).toEqual([
      [4, 3, 1, expect.closeTo(2 / 3)],
      [1, 1, 0, 0],
    ])
    const census = { families: 2, clusteredness: 1, compression: 0.5 }
    expect(result.details).toEqual({
      probed: census,
      extracted: census,
      medianK: 1,
      medianDistance: expect.closeTo(2 / 3),
    })
  })

  test('settles a tie by the counts of the matched values, and explains it', async () => {
    const result = await learn({ learner: 'fambl', settings, train, test: rowsOf('a,d,x,P') })
    // a four times and x twice, against d and x once each.
    expect(result.answers).toEqual([{ predicted: 'P', distribution: { P: 0.75, Q: 0.25 } }])
    const [{ rows }] = await result.explain(0)
    expect(rows.map((row) => row.toSpliced(1, 1).slice(0, 6))).toEqual([
      ['This item', '', 'a', 'd', 'x', ''],
      [1, 'P', 'a', { marked: 'b' }, '{x,y,z}', 1],
      [2, 'Q', { marked: 'c' }, 'd', 'x', 1],
    ])
  })

  test('keeps a family with a low weight further away', async () => {
    const run = { learner: 'fambl', settings, train, test: rowsOf('a,d,x,P') }
    const result = await learn({ ...run, weights: [1, 1, 1, 1, 4] })
    expect(result.answers).toEqual([{ predicted: 'Q', distribution: { Q: 1 } }])
  })

  test('lets an instance of weight zero decide only what matches it exactly', async () => {
    const run = { learner: 'fambl', settings, train, test: rowsOf('c,d,x,Q c,d,y,Q') }
    expect((await learn({ ...run, weights: [1, 1, 1, 1, 0] })).predicted).toEqual(['Q', 'P'])
  })
})

test('BNGE merges numbers into ranges that stop short of another class', async () => {
  const train = rowsOf('1,P 2,P 3,P 5,Q 7,P 9,P')
  const result = await learn({ learner: 'bnge', train, test: rowsOf('2.5,P 4.5,Q 99,P') })
  const [{ rules }] = await result.views()
  expect(rules.map(({ conditions: [{ atLeast, atMost }] }) => [atLeast, atMost])).toEqual([
    [1, 3],
    [7, 9],
    [5, 5],
  ])
  expect(result.predicted).toEqual(['P', 'Q', 'P'])
})

test('RISE lets no rule widen until it loses a common item to a stray one', async () => {
  const run = { learner: 'rise', train: REPEATS, test: rowsOf('a,x,Q a,y,P b,y,Q c,y,P') }
  const right = ['Q', 'P', 'Q', 'P']
  expect((await learn(run)).predicted).toEqual(right)
  expect((await learn({ ...run, settings: { ties: 'holder' } })).predicted).not.toEqual(right)
})

describe.for(LEARNERS)('%s', (learner) => {
  test.for([
    ['one row', 'a,1,P', 'b,2,P', ['P']],
    ['one class', 'a,1,P b,2,P c,,P', 'z,,P', ['P']],
    ['constant features', 'a,1,P a,1,Q a,1,Q', 'a,1,P b,2,P', ['Q', 'Q']],
    ['missing and unseen values', 'a,1,P a,2,P ,,Q ,9,Q', 'a,1.5,P ,8,Q', ['P', 'Q']],
  ])('copes with %s', async ([, train, items, expected]) => {
    const result = await learn({ learner, train: rowsOf(train), test: rowsOf(items) })
    expect(result.predicted).toEqual(expected)
    expect((await result.explain(0))[0].rows[1]).toContain(expected[0])
  })
})

describe('an edited list', () => {
  const HEADER = 'end,size,class\n'
  const DATA = `${HEADER}t,1,en\nt,2,en\nt,3,en\nr,7,s\nr,8,s\nr,9,s\n`

  async function opened(learner: string, data = DATA) {
    const { model, rowsOf: read, job } = await savedModel(learner, 'data.csv', data)
    const itemsOf = async (text) => model.itemsOf((await read('new.csv', text)).dataset)
    const { classes } = model.saved
    const codes = job.dataset.columns.at(-1).codes
    const training = { ...(await itemsOf(data)), classes: { ...classes, codes } }
    const [list] = model.views()
    const context = model.context()
    const using = (rules?) =>
      model.use((plugin, learned) => {
        const copy = rules
          ? plugin.withRules(learned, { id: list.id, rules }, training, context)
          : learned
        const predict = (items) => [...plugin.predict(copy, items, context)]
        return {
          predict,
          list: plugin.views(copy, context)[0],
          size: plugin.summarise(copy).size,
          covered: (rule) => [...plugin.covered(copy, list.id, rule, training, context)],
          answers: async (rows) =>
            predict(await itemsOf(HEADER + rows)).map(({ label }) => classes.values[label]),
        }
      })
    return { using, itemsOf, rules: list.rules }
  }

  test.for(['nge', 'bnge', 'rise'])('of %s answers as before if nothing changed', async (id) => {
    const make = inventor(2)
    const table = (rows) => `a,b,c,d,e,class\n${make.numbers(rows).join('\n')}\n`
    const { using, itemsOf, rules } = await opened(id, table(150))
    const items = await itemsOf(table(100))
    expect(using(rules).predict(items)).toEqual(using().predict(items))
  })

  test.for(['nge', 'bnge', 'rise'])('of %s keeps what its hapaxes stand for', async (id) => {
    const make = inventor(5)
    const table = (rows) =>
      `word,a,b,class\n${make
        .ties(rows, 2, 3)
        .map((row) => [`w${make.below(150)}`, ...row])
        .join('\n')}\n`
    const { using, itemsOf, rules } = await opened(id, table(150))
    const items = await itemsOf(table(100))
    expect(using(rules).predict(items)).toEqual(using().predict(items))
  })

  test('is counted afresh, and leads to the rows that it covers', async () => {
    const { using } = await opened('rise')
    const copy = using([{ conditions: [{ subject: 'size', above: 2, atMost: 8 }], outcome: 's' }])
    expect(copy.list.figures).toEqual([[3, 1, 3 / 5]])
    expect(copy.covered(0)).toEqual([2, 3, 4])
  })

  test('lets the first of equally near rules decide, and passes over those that are off', async () => {
    const { using } = await opened('rise')
    const first = { conditions: [is('end', 't')], outcome: 's' }
    const second = { conditions: [{ subject: 'size', atMost: 3 }], outcome: 'en' }
    expect(await using([first, second]).answers('t,1,\n')).toEqual(['s'])
    expect(await using([second, first]).answers('t,1,\n')).toEqual(['en'])
    const without = using([{ ...first, off: true }, second])
    expect([await without.answers('t,1,\n'), without.size]).toEqual([['en'], 1])
    expect(await using([{ ...first, off: true }]).answers('t,1,\n')).toEqual(['en'])
  })

  test.for(['bnge', 'rise'])(
    'of %s may name new values, deny values and exclude a bound',
    async (id) => {
      const { using } = await opened(id)
      const otherwise = { conditions: [], outcome: 'en' }
      const answers = (condition, rows) =>
        using([{ conditions: [condition], outcome: 's' }, otherwise]).answers(rows)
      expect(await answers(is('end', 'x'), 'x,1,\ny,1,\nt,1,\n')).toEqual(['s', 'en', 'en'])
      expect(await answers({ subject: 'end', noneOf: ['t'] }, 'x,1,\nt,1,\n')).toEqual(['s', 'en'])
      expect(await answers({ subject: 'size', above: 3 }, 't,3,\nt,3.1,\n')).toEqual(['en', 's'])
    },
  )

  test('is refused if it names a class or a feature that the data lacks', async () => {
    const { using } = await opened('rise')
    expect(() => using([{ conditions: [], outcome: 'er' }])).toThrow('"er", which is not a class')
    expect(() => using([{ conditions: [is('onset', 'b')], outcome: 's' }])).toThrow('not a feature')
  })
})

describe('settings', () => {
  const make = inventor(4)
  const train = make.numbers(120).map((row) => row.with(0, `${Math.round(Number(row[0]))}`))
  const weights = train.map(() => 0.2 + make.random())
  const items = make.numbers(30)
  const ownWeights = (f1) => ({ f1, f2: 1, f3: 1, f4: 0.5, f5: 1 })
  const shared = {
    featureWeights: { values: [ownWeights(0.1), ownWeights(9)], beside: { weighting: 'own' } },
    bins: { values: [2, 20] },
  }
  const hapaxes = { beside: { numbers: 'labels' } }
  const trials = {
    fambl: {
      ...shared,
      // Numbers have no phonological features. That metric is tried on sounds, in phonology/learners.
      metric: {
        values: ['overlap', 'mvdm', 'numeric', 'ignore'],
        beside: { numbers: 'labels', featureMetrics: { f5: 'overlap' } },
      },
      featureMetrics: { values: [{}, { f1: 'overlap' }, { f1: 'ignore' }] },
      bins: { values: [2, 20], beside: { metric: 'numeric' } },
      ties: { beside: { numbers: 'labels', weighting: 'none', instanceWeights: 'none' } },
    },
    nge: { ...shared, hapaxes, weightStep: { values: [0, 0.2] }, seeds: { values: [1, 25] } },
    bnge: { ...shared, hapaxes, partners: { values: [1, 5] } },
    rise: { hapaxes, cycles: { values: [0, 1, 100] } },
  }
  for (const learner of LEARNERS) {
    testEverySetting(learner, trials[learner], async (chosen, key) => {
      const needed = chosen.weighting === 'own' && { featureWeights: ownWeights(2) }
      const settings = { ...needed, ...chosen }
      // RISE's rules are seldom equally near unless items recur.
      const rows = key === 'ties' && learner === 'rise' ? { train: REPEATS, test: REPEATS } : {}
      const gaps = key === 'missingNumbers' ? { train: withGaps(train, 1) } : {}
      const result = await learn({
        learner,
        settings,
        train,
        test: items,
        weights,
        ...rows,
        ...gaps,
      })
      return key === 'ties' && learner === 'fambl' ? result.predicted : result.views()
    })
  }
})

describe('a number far outside the range of training', () => {
  // The classes lie in bands along f1. The top band is shared by two, which f2 tells apart.
  const train = rowsOf('1,a,P 2,a,P 1,b,P 2,b,P 5,a,Q 6,a,Q 5,b,Q 6,b,Q 9,a,R 9,a,R 9,b,S 9,b,S')
  const settings = { nge: { strength: false } }

  test.each(LEARNERS)('gets from %s the nearest box, by all its features', async (learner) => {
    const test = ['1e5', '1e25', '1e300'].flatMap((far) =>
      rowsOf(`${far},a,R ${far},b,S -${far},a,P`),
    )
    const { answers } = await learn({ learner, settings: settings[learner], train, test })
    expect(answers.map(({ distribution }) => distribution)).toEqual(
      test.map((row) => ({ [row[2]]: 1 })),
    )
  })
})
