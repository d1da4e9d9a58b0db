import { expect, test } from 'vitest'
import { fisherP } from '../../../plugins/trees-and-rules/from-tree/fisher'
import {
  defaultClass,
  orderSets,
  withoutHarmful,
} from '../../../plugins/trees-and-rules/from-tree/ordering'
import { prepare } from '../../../plugins/trees-and-rules/training'
import { inventor } from '../../support/invented'
import { rowsOf } from '../../support/learning'
import { nameOf, plainCandidates, plainLength } from '../../support/plain-rules'
import { covers } from '../../support/plain-trees'
import {
  concept,
  copies,
  modelOf,
  trainingOf,
  UNKNOWN_GAPS,
  withGaps,
} from '../../support/trees-and-rules'
import { testEverySetting } from '../../support/trials'

const rulesFrom = (rows, settings = {}, seed = 1) => modelOf('c45-rules', rows, { settings, seed })
const CHOICE = 'Choice of rules in training'

test.each([
  [1, {}],
  [2, {}],
  [10, {}],
  [10, { exhaustiveUpTo: 0 }],
  [10, { exhaustiveUpTo: 0, search: 'greedy' }],
  [10, { dropping: 'significance' }],
])(
  '%i copies of F = G = 1 or J = K = 1 give just those two rules, with %o',
  async (count, settings) => {
    const positive = async (prefix) =>
      (await rulesFrom(copies(count, concept(prefix)), settings)).main.rules
        .filter(({ outcome }) => outcome === 'yes')
        .map(nameOf)
        .sort()
    expect(await positive('v')).toEqual(['f1=v1 f2=v1 → yes', 'f3=v1 f4=v1 → yes'])
    expect(await positive('')).toEqual(['f1=0 f2=0 → yes', 'f3=0 f4=0 → yes'])
  },
)

test('candidates and shortest descriptions are those of the plain method', async () => {
  const subsetsOf = (rules) =>
    rules.reduce((sets, rule) => sets.flatMap((set) => [set, [...set, rule]]), [[]])
  for (let seed = 1; seed <= 10; seed++) {
    const whole = inventor(seed).ties(90, 4)
    const rows = seed % 2 ? whole : withGaps(whole, seed)
    const candidates = plainCandidates(rows)
    const { main, titled } = await rulesFrom(rows, UNKNOWN_GAPS)
    expect(candidates.map(nameOf)).toEqual(expect.arrayContaining(main.rules.map(nameOf)))
    for (const [outcome, , count, , bits] of titled(CHOICE).rows) {
      const own = candidates.filter((rule) => rule.outcome === outcome)
      expect(count).toBe(own.length)
      expect(bits).toBeCloseTo(
        Math.min(...subsetsOf(own).map((set) => plainLength(rows, set, outcome))),
        0.9,
      )
    }
  }
})

test('annealing reaches the shortest description, where a greedy search may not', async () => {
  let [largeSets, greedyMisses] = [0, 0]
  for (let seed = 1; seed <= 8; seed++) {
    const rows = inventor(seed).ties(260, 6, 5)
    const exact = await rulesFrom(rows, { exhaustiveUpTo: 16, theoryWeight: 0.3 })
    const searched = (search) =>
      rulesFrom(rows, { exhaustiveUpTo: 0, theoryWeight: 0.3, search }, seed)
    const [annealed, greedy] = [await searched('annealing'), await searched('greedy')]
    exact.titled(CHOICE).rows.forEach(([, method, candidates, , bits], at) => {
      if (method !== 'Every subset') return
      expect(annealed.titled(CHOICE).rows[at][4]).toBe(bits)
      if (candidates > 10) largeSets++
      if (greedy.titled(CHOICE).rows[at][4] > bits) greedyMisses++
    })
  }
  expect(largeSets).toBeGreaterThan(10)
  expect(greedyMisses).toBeGreaterThan(0)
})

test('Fisher’s test gives the exact tail', () => {
  const tea = { total: 8, errors: 4 }
  const tails = [0, 1, 2, 3, 4].map((errors) => fisherP({ total: 4, errors }, tea) * 70)
  expect(tails).toEqual([1, 17, 53, 69, 70].map((ways) => expect.closeTo(ways, 8)))
  // From scipy.stats.hypergeom.cdf(1950, 20000, 8000, 5000).
  expect(fisherP({ total: 5000, errors: 1950 }, { total: 20_000, errors: 8000 })).toBeCloseTo(
    0.0493703346,
    8,
  )
})

const training = prepare(trainingOf(rowsOf('a,P a,P a,P a,Q a,Q a,R a,R a,R a,R')), UNKNOWN_GAPS)
const candidate = (label: number, ...rows: number[]) => ({ label, rows: Int32Array.from(rows) })

test('sets go by their false positives among the instances still uncovered', () => {
  const [p, q, r] = [candidate(0, 0, 1, 3, 4, 5), candidate(1, 3, 4, 5), candidate(2, 1, 2, 6)]
  const { rules, uncovered } = orderSets(training, [[p], [q], [r]])
  expect(rules).toEqual([q, p, r])
  expect([...uncovered]).toEqual([7, 8])
})

test('the default is the commonest uncovered class, and of equals the commonest of all', () => {
  expect(defaultClass(training, Int32Array.of(3, 4, 5))).toBe(1)
  expect(defaultClass(training, Int32Array.of(0, 5))).toBe(2)
})

test('a rule goes if the list is better without it, which may condemn another', () => {
  const rules = [candidate(0, 5, 6), candidate(1, 3, 5, 6, 7, 8), candidate(0, 0), candidate(2, 8)]
  expect(withoutHarmful(training, rules, 2)).toEqual(rules.slice(2))
})

test('the views give each set’s precision, recall and bits, and the course of annealing', async () => {
  const rows = inventor(2).ties(200)
  const { main, titled } = await rulesFrom(rows, { exhaustiveUpTo: 0 })
  expect(titled('Rule sets').rows).toHaveLength(4)
  titled('Rule sets').rows.forEach(([outcome, ...figures], at) => {
    const rules = main.rules.filter((rule) => rule.outcome === outcome)
    const covered = rows.filter((row) => rules.some((rule) => covers(rule, row)))
    const [right, all] = [covered, rows].map(
      (some) => some.filter((row) => row.at(-1) === outcome).length,
    )
    const { length } = covered
    expect(figures).toEqual([
      rules.length,
      length,
      length - right,
      all - right,
      right / length,
      right / all,
    ])
    const [, theory, exceptions, bits] = titled('Description lengths').rows[at]
    expect(bits).toBeCloseTo(plainLength(rows, rules, outcome), 0.9)
    expect(bits).toBeCloseTo(exceptions + theory / 2, 0.5)
  })
  expect(titled('Annealing').lines).toHaveLength(4)
  for (const { label, points } of titled('Annealing').lines) {
    const lengths = points.map(([, bits]) => bits)
    expect(lengths[0]).toBeCloseTo(plainLength(rows, [], label), 0.9)
    expect(lengths.some((bits, step) => bits > lengths[step - 1])).toBe(true)
    expect(lengths.at(-1)).toBe(Math.min(...lengths))
  }
})

test.each([1, 2, 3, 4])(
  'the ranked list has the most reliable rules first, and needs each of them (seed %i)',
  async (seed) => {
    const rows = inventor(seed).ties(300, 6, 5)
    const { main, titled, details } = await rulesFrom(rows, { selection: 'ranked' })
    const errorsOf = (rules) =>
      rows.filter(
        (row) =>
          (rules.find((rule) => covers(rule, row))?.outcome ?? main.otherwise) !== row.at(-1),
      ).length
    const risks = main.rules.map((rule) => {
      const covered = rows.filter((row) => covers(rule, row))
      const errors = covered.filter((row) => row.at(-1) !== rule.outcome)
      return (errors.length + 0.5) / (covered.length + 1)
    })
    expect(main.rules.length).toBeGreaterThan(5)
    expect(details.candidates).toBeGreaterThan(main.rules.length)
    expect(risks).toEqual(risks.toSorted((a, b) => a - b))
    for (const place of main.rules.keys())
      expect(errorsOf(main.rules.toSpliced(place, 1))).toBeGreaterThan(errorsOf(main.rules))
    // No description was measured, so none is shown.
    expect(titled(CHOICE).kind).toBe('text')
    expect(titled('Description lengths')).toBeUndefined()
  },
)

testEverySetting(
  'c45-rules',
  {
    minimumCases: { values: [2, 10] },
    confidence: { values: [0.01, 0.25] },
    significance: { values: [0.001, 0.2], beside: { dropping: 'significance' } },
    theoryWeight: { values: [0.1, 0.5, 3] },
    search: { beside: { exhaustiveUpTo: 0, theoryWeight: 0.3 } },
    exhaustiveUpTo: { values: [0, 14], beside: { search: 'greedy', theoryWeight: 0.3 } },
  },
  async (settings, key) => {
    const rows = inventor(1).ties(260, 6, 5)
    return (await rulesFrom(key === 'emptyCells' ? withGaps(rows, 1) : rows, settings)).main.rules
  },
)
