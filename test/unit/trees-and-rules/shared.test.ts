import { describe, expect, test } from 'vitest'
import { defaultSettings } from '../../../src/core/learners/settings'
import { loadLearner } from '../../../src/runner/plugins/loader'
import { findLearner } from '../../../src/runner/plugins/registry'
import { inventor } from '../../support/invented'
import { learn, registry, rowsOf } from '../../support/learning'
import { covers } from '../../support/plain-trees'
import { copies, modelOf, trainingOf, UNKNOWN_GAPS, withGaps } from '../../support/trees-and-rules'

/** Numbers and a symbol, of which the last two decide the class, with noise. */
function invented(seed: number, count: number) {
  const rows = inventor(seed).numbers(count)
  const classOf = ([, , , size, symbol]) => (size > 4 ? 'c0' : symbol < 's2' ? 'c1' : 'c2')
  return withGaps(
    rows.map((row, at) => (at % 5 ? row.with(-1, classOf(row)) : row)),
    seed,
  )
}

const rows = invented(1, 200)

describe.each(['c45', 'c45-rules', 'ripper'])('%s', (learner) => {
  test.each([
    ['one row', 'a,1,P'],
    ['one class', 'a,1,P b,2,P c,3,P a,4,P'],
    ['constant features', 'a,1,Q a,1,P a,1,P a,1,Q a,1,P'],
    ['nothing but missing values', ',,Q ,,P ,,P ,,Q ,,P'],
  ])('gives the commonest class after %s', async (_, text) => {
    const test = rowsOf('a,1,P new,9,P ,,P')
    const { predicted, explain, main } = await modelOf(learner, rowsOf(text), { test })
    expect(predicted).toEqual(['P', 'P', 'P'])
    for (const view of [main, ...(await explain(1))])
      expect(view.otherwise ?? view.nodes[0].outcome).toBe('P')
  })

  test('learns from an empty coda, unless empty cells are said to be unknown', async () => {
    const test = rowsOf('k,,open t,,open k,n,closed t,s,closed k,s,closed t,n,closed')
    const run = { learner, train: copies(10, test), test }
    expect((await learn(run)).predicted).toEqual(test.map((row) => row[2]))
    const { predicted } = await learn({ ...run, settings: UNKNOWN_GAPS })
    expect(predicted).toEqual(test.map(() => 'closed'))
  })

  test('takes an empty cell among symbols as it takes any other symbol', async () => {
    const train = withGaps(inventor(3).ties(200), 3)
    const dashed = train.map((row) => row.map((cell) => cell || '-'))
    const { answers } = await learn({ learner, train, test: train })
    expect(answers).toEqual((await learn({ learner, train: dashed, test: dashed })).answers)
  })

  test('gives an item the same answer alone as in a batch', async () => {
    const answers = async (test) => (await learn({ learner, train: rows, test })).answers
    const items = invented(2, 8)
    const alone = await Promise.all(items.map((item) => answers([item])))
    expect(await answers(items)).toEqual(alone.flat())
  })

  test('learns the same with equal weights as with none, which it counts in other ways', async () => {
    const { ties, below } = inventor(4)
    const train = ties(1500).map((row) => [...row.slice(0, -1), below(5) ? row[0] + row[1] : 'P'])
    const plain = await modelOf(learner, train)
    const weighted = await modelOf(learner, train, { weights: train.map(() => 1) })
    expect(new Set(plain.predicted).size).toBeGreaterThan(2)
    expect(await weighted.views()).toEqual(await plain.views())
  })

  test('follows exemplar weights, whatever their scale', async () => {
    const train = copies(30, rowsOf('a,P a,P a,Q b,R b,R b,R'))
    const answerWith = async (p: number, q: number) => {
      const weights = train.map(([, label]) => (label === 'Q' ? q : p))
      const [{ predicted, distribution }] = (
        await learn({ learner, train, test: [train[0]], weights })
      ).answers
      return [predicted, distribution[predicted]]
    }
    expect(await answerWith(1, 1)).toEqual(['P', expect.closeTo(2 / 3)])
    expect(await answerWith(1, 0)).toEqual(['P', 1])
    expect(await answerWith(1, 8)).toEqual(['Q', expect.closeTo(0.8)])
    expect(await answerWith(0.001, 0.008)).toEqual(['Q', expect.closeTo(0.8)])
    await expect(answerWith(0, 0)).rejects.toThrow('every exemplar weight is zero')
  })
})

describe.each([
  ['c45-rules', {}],
  ['c45-rules', { selection: 'ranked' }],
  ['ripper', {}],
])('the list of %s %j', (id, chosen) => {
  const registered = findLearner(registry, id)
  const learner = loadLearner(registered)
  const data = trainingOf(rows)
  const context = {
    random: inventor(1).random,
    progress() {},
    inParts: (count, work) => [work(0, count)],
  }
  const model = learner.train(
    data,
    { ...defaultSettings(registered.manifest.settings), ...chosen },
    context,
  )
  const [list] = learner.views(model)
  const edited = (change) => learner.withRules(model, { ...list, ...change }, data, context)

  const own = { conditions: [{ subject: 'f5', oneOf: ['s1', 'unseen'] }], outcome: 'c2' }
  const otherClass = data.classes.values.find((name) => name !== list.otherwise)
  const CHANGES = {
    'as it is': {},
    'with a rule switched off': { rules: list.rules.with(0, { ...list.rules[0], off: true }) },
    reversed: { rules: list.rules.toReversed() },
    'with a rule added': { rules: [own, ...list.rules] },
    'with another default': { otherwise: otherClass },
    emptied: { rules: [] },
  }

  test.each(Object.entries(CHANGES))('%s, it does and counts what it says', (_, change) => {
    const { rules, otherwise } = { ...list, ...change }
    const changed = edited(change)
    const [view] = learner.views(changed)
    const deciderOf = (row) => rules.find((rule) => !rule.off && covers(rule, row))
    expect(list.rules.length).toBeGreaterThan(2)
    expect(view).toMatchObject({ rules, otherwise })
    expect(learner.summarise(changed).size).toBe(rules.filter(({ off }) => !off).length)

    rules.forEach((rule, place) => {
      const covered = rows.filter((row) => covers(rule, row))
      const decided = rows.filter((row) => deciderOf(row) === rule)
      const counts = (some) => [
        some.length,
        some.filter((row) => row.at(-1) !== rule.outcome).length,
      ]
      expect(view.figures[place]).toEqual([...counts(covered), ...counts(decided)])
      expect(
        Array.from(learner.covered(changed, view.id, place, data), (row) => rows[row]),
      ).toEqual(covered)
    })

    const deciders = rows.map(deciderOf)
    learner.predict(changed, data).forEach(({ label, distribution }, row) => {
      const alike = rows.filter((_, other) => deciders[other] === deciders[row])
      const shares = data.classes.values
        .map((name, code) => [
          code,
          alike.filter((one) => one.at(-1) === name).length / alike.length,
        ])
        .filter(([, share]) => share > 0)
      expect(data.classes.values[label]).toBe(deciders[row]?.outcome ?? otherwise)
      const own = shares.find(([code]) => code === label)?.[1] ?? 0
      expect(distribution).toEqual(shares.some(([, share]) => share > own) ? [[label, 1]] : shares)
    })
  })

  test('unchanged it is the same model, and a change leaves the original alone', () => {
    const before = structuredClone(model)
    expect(edited({})).toEqual(model)
    expect(edited({ rules: [own] })).not.toEqual(model)
    expect(model).toEqual(before)
  })

  test('a class that the model lacks is refused', () => {
    expect(() => edited({ otherwise: 'c9' })).toThrow('"c9", which is not one of the model')
  })

  test('an item is explained by the rules that apply to it, of which the first decided', async () => {
    const { main, explain, predicted } = await modelOf(id, rows)
    for (let item = 0; item < 6; item++) {
      const [{ rules, otherwise }] = await explain(item)
      expect(rules).toEqual(main.rules.filter((rule) => covers(rule, rows[item])))
      expect(rules[0]?.outcome ?? otherwise).toBe(predicted[item])
    }
  })
})
