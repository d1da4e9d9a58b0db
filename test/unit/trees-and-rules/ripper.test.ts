import { expect, test } from 'vitest'
import { exceptionBits, ruleBits } from '../../../plugins/trees-and-rules/covering/description'
import { Grower } from '../../../plugins/trees-and-rules/covering/grower'
import { GROWING, PRUNING, Remainder } from '../../../plugins/trees-and-rules/covering/remainder'
import { RowIndex } from '../../../plugins/trees-and-rules/row-index'
import { conditionOf } from '../../../plugins/trees-and-rules/terms'
import { prepare } from '../../../plugins/trees-and-rules/training'
import { inventor } from '../../support/invented'
import { nameOf } from '../../support/plain-rules'
import { best, covers, distinct } from '../../support/plain-trees'
import {
  concept,
  copies,
  modelOf,
  trainingOf,
  UNKNOWN_GAPS,
  withGaps,
} from '../../support/trees-and-rules'
import { testEverySetting } from '../../support/trials'

const remainderOf = (training) => new Remainder(training, new RowIndex(training), 0, training.rows)

test('the two rules of a concept are found in spite of noise and idle features', async () => {
  const { random, below } = inventor(1)
  const rows = copies(40, concept('v')).map((row) => [
    ...row.slice(0, 4),
    `s${below(5)}`,
    `${below(50)}`,
    random() < 0.05 ? ['yes', 'no'][below(2)] : row[4],
  ])
  const { main } = await modelOf('ripper', rows)
  expect(main.rules.map(nameOf).sort()).toEqual(['f1=v1 f2=v1 → yes', 'f3=v1 f4=v1 → yes'])
  expect(main.otherwise).toBe('no')
})

test('the rarest class comes first, and a range of numbers is one condition', async () => {
  const rows = copies(
    12,
    inventor(1).times(20, (x) => [`${x}`, x > 14 ? 'high' : x >= 5 && x < 8 ? 'band' : 'rest']),
  )
  expect((await modelOf('ripper', rows)).main).toMatchObject({
    rules: [
      { conditions: [{ subject: 'f1', above: 4, atMost: 7 }], outcome: 'band' },
      { conditions: [{ subject: 'f1', above: 14 }], outcome: 'high' },
    ],
    otherwise: 'rest',
  })
})

test('each term that a rule grows has the highest gain of all', () => {
  let checked = 0
  for (let seed = 1; seed <= 8; seed++) {
    const { numbers, ties } = inventor(seed)
    const rows = withGaps(seed % 2 ? numbers(120) : ties(180), seed)
    const training = prepare(trainingOf(rows), UNKNOWN_GAPS)
    const all = training.scales.flatMap(({ name: subject, symbols, numbers }) => [
      ...symbols.map((symbol) => ({ subject, oneOf: [symbol] })),
      ...[...numbers].flatMap((limit) => [
        { subject, atMost: limit },
        { subject, above: limit },
      ]),
    ])
    const right = (some) => some.filter((row) => row.at(-1) === training.classes[0]).length
    const accuracy = (some) => Math.log2((right(some) + 1) / (some.length + 1))
    const remainder = remainderOf(training)
    remainder.setAside(inventor(seed).random)
    let left = Array.from(remainder.rowsWhere([], GROWING), (row) => rows[row])
    const narrowed = (condition) => left.filter((row) => covers({ conditions: [condition] }, row))
    const gain = (condition) => {
      const kept = narrowed(condition)
      const known = narrowed({ subject: condition.subject }).length
      return right(kept) < 2 || kept.length === known
        ? 0
        : right(kept) * (accuracy(kept) - accuracy(left))
    }
    for (const term of new Grower(training, 2).grow([], remainder)) {
      const condition = conditionOf(training.scales, term)
      expect(gain(condition)).toBeCloseTo(gain(best(all, gain)), 9)
      left = narrowed(condition)
      checked++
    }
    expect(gain(best(all, gain))).toBeLessThanOrEqual(0)
  }
  expect(checked).toBeGreaterThan(16)
})

test('a third of the class and a third of the rest are set aside, each row as often as another', () => {
  const { ties, random } = inventor(1)
  const training = prepare(trainingOf(ties(200)), UNKNOWN_GAPS)
  const inClass = (rows) => rows.filter((row) => training.labels[row] === 0).length
  const times = Array(200).fill(0)
  const remainder = remainderOf(training)
  for (let trial = 0; trial < 300; trial++) {
    remainder.setAside(random)
    const [growing, pruning] = [GROWING, PRUNING].map((part) => remainder.rowsWhere([], part))
    expect(distinct([...growing, ...pruning])).toHaveLength(growing.length + pruning.length)
    expect(growing.length + pruning.length).toBe(200)
    expect(inClass(pruning)).toBe(Math.floor(inClass(training.rows) / 3))
    for (const row of pruning) times[row]++
  }
  // Up to two rows on each side are left over, and always grow.
  expect(times.filter((count) => Math.abs(count - 100) > 35).length).toBeLessThanOrEqual(4)
})

test('description lengths follow Cohen’s formulas', () => {
  expect(ruleBits(4, 16)).toBeCloseTo((2 + 2 + 4 * 2 + 12 * Math.log2(4 / 3)) / 2, 9)
  const fit = { covered: 8, uncovered: 32, falsePositives: 4, falseNegatives: 12 }
  expect(exceptionBits(fit, 0.5)).toBeCloseTo(8 + 12 * 2 + 20 * Math.log2(4 / 3), 9)
})

testEverySetting(
  'ripper',
  { minimumCases: { values: [2, 30] }, optimisations: { values: [0, 2] } },
  async (settings, key) => {
    const rows =
      key === 'emptyCells' ? withGaps(inventor(1).ties(400), 1) : inventor(1).numbers(400)
    return (await modelOf('ripper', rows, { settings })).main.rules
  },
)
