import { describe, expect, test } from 'vitest'
import { codedOf, typesOf, vectorsOf } from '../../../plugins/families/soft/coding'
import { countFamilies } from '../../../plugins/families/soft/families'
import { Loss, vectorOf, weightsOf } from '../../../plugins/families/soft/loss'
import { Poll } from '../../../plugins/families/soft/poll'
import { splitFamilies } from '../../../plugins/families/soft/splitting'
import { trialsOf } from '../../../plugins/families/soft/trials'
import { predictionFrom } from '../../../plugins/families/soft/verdict'
import { Tally } from '../../../plugins/library/votes'
import { kindred, kindredJson } from '../../support/command'
import { inventor, joined } from '../../support/invented'
import { datasetOf, learn, rowsOf } from '../../support/learning'
import { scratchFile } from '../../support/scratch'
import { copies } from '../../support/trees-and-rules'

const SOFT = { learner: 'fambl', settings: { method: 'soft' } }
const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0)
const accuracyOn = (rows: string[][], predicted: string[]) =>
  rows.filter((row, at) => row.at(-1) === predicted[at]).length / rows.length

/** Weighted rows with a common symbol, two rarer ones and a number with gaps, split and given any weights. */
function invented(seed: number, size: number, limit: number) {
  const { below, random, times } = inventor(seed)
  const rows = times(size + 12, () => {
    const [a, b, x] = [below(4), below(1 + below(40)), random() * 10]
    const label = random() < 0.2 ? below(4) : (a + b + Math.floor(x / 5)) % 4
    return [`a${a}`, `b${b}`, `c${below(size)}`, below(9) ? x.toFixed(1) : '', `k${label}`]
  })
  const tableOf = (some: string[][]) => {
    const { columns } = datasetOf(some)
    return { rows: some.length, features: columns.slice(0, 4), classes: columns[4] }
  }
  const masses = Float64Array.from(times(size, () => 0.2 + 3 * random()))
  const data = { ...tableOf(rows.slice(0, size)), weights: masses }
  const features = data.features.map((column, at) => codedOf(column, at === 3))
  const types = typesOf(features, data)
  const partition = splitFamilies(types, features, Float64Array.of(1, 1, 1, 1), limit)
  const each = (make: () => number) => Float64Array.from(times(4, make))
  const weights = {
    matches: each(() => 6 * random()),
    rarities: each(() => random() - 0.4),
    affinities: each(() => random() - 0.3),
    size: 1.5 * random(),
    sharpness: 0.5 + random(),
  }
  const vectors = vectorsOf(features, tableOf(rows))
  const itemAt = (row: number) => vectors.subarray(4 * row, 4 * row + 4)
  const members = times(partition.starts.length - 1, (family) => {
    const own = new Set(partition.order.subarray(...partition.starts.slice(family, family + 2)))
    return [...types.typeOf.keys()]
      .filter((row) => own.has(types.typeOf[row]))
      .map((row) => ({
        ...{ row, codes: itemAt(row), label: data.classes.codes[row] },
        mass: (masses[row] * size) / sum([...masses]),
      }))
  })
  const families = countFamilies(types, features, partition)
  return { types, partition, families, weights, members, itemAt }
}

type Invented = ReturnType<typeof invented>

/** The formula of the manual, straight from the members of every family. */
function plainProbabilities({ members, weights }: Invented, item: Int32Array, leftOut = -1) {
  const massOf = (some: Invented['members'][0]) => sum(some.map(({ mass }) => mass))
  const having = (some: Invented['members'][0], at: number, code: number) =>
    massOf(some.filter(({ codes }) => codes[at] === code))
  const all = members.flat()
  const rarities = [0, 1, 2].map((at) => {
    const counts = new Map<number, number>()
    for (const { codes, mass } of all) counts.set(codes[at], (counts.get(codes[at]) ?? 0) + mass)
    const log = (count = 0) => Math.log(Math.max(1, count))
    const mean = sum([...counts.values()].map((count) => count * log(count))) / massOf(all)
    return mean - log(counts.get(item[at]))
  })
  const nearness = (level: number) =>
    level === item[3] ? 1 : Math.max(level, item[3]) > 100 ? 0 : 1 - Math.abs(level - item[3]) / 100
  const families = members
    .map((own) => own.filter(({ row }) => row !== leftOut))
    .filter((own) => own.length > 0)
  const votes = families.map((own) => {
    const n = massOf(own)
    const near = sum(own.map(({ codes, mass }) => mass * nearness(codes[3]))) / n
    return rarities.reduce(
      (vote, rarity, at) =>
        vote *
        (1 +
          (having(own, at, item[at]) / n) *
            Math.exp(weights.matches[at] + weights.rarities[at] * rarity)),
      n ** weights.size * (1 + Math.exp(weights.matches[3])) ** (4 * near),
    )
  })
  const least = Math.max(...votes) / 500
  const rest = families.flat()
  const scores = [0, 1, 2, 3].map((label) => {
    const own = rest.filter((one) => one.label === label)
    const total = sum(votes.filter((vote, at) => vote >= least && families[at][0].label === label))
    const affinity = (at: number) => 2 + (having(own, at, item[at]) * massOf(rest)) / massOf(own)
    return [0, 1, 2].reduce(
      (score, at) => score * affinity(at) ** weights.affinities[at],
      total ** weights.sharpness,
    )
  })
  return scores.map((score) => score / sum(scores))
}

describe('the vote of soft families', () => {
  // The largest has more than one group of blocks.
  const SIZES = [
    [1, 80, 4],
    [2, 80, 80],
    [3, 400, 100],
    [4, 1500, 1200],
  ]

  test.for(SIZES)('is that of the formula, with seed %i, %i rows and %i families', (sizes) => {
    const made = invented(sizes[0], sizes[1], sizes[2])
    const poll = new Poll(made.families, made.weights)
    for (let row = sizes[1] - 3; row < sizes[1] + 12; row++) {
      const ballot = poll.take(made.itemAt(row))
      const found = new Map(
        predictionFrom(ballot, made.weights, new Tally(new Int32Array(4))).distribution,
      )
      plainProbabilities(made, made.itemAt(row)).forEach((probability, label) =>
        expect(found.get(label) ?? 0).toBeCloseTo(probability, 9),
      )
    }
  })

  test.for(SIZES.slice(0, 2))('leaves each row out of its counts once, with seed %i', (sizes) => {
    const made = invented(sizes[0], sizes[1], sizes[2])
    const { families, weights, types, partition, members } = made
    const losses = new Loss(families).of(trialsOf(families, weights, types, partition), weights)
    const plain = members.flat().map(({ row, codes, label, mass }) => {
      const probability = plainProbabilities(made, codes, row)[label]
      return mass * Math.log(1.01 / (probability + 0.01))
    })
    const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b)
    expect(ascending(losses)).toEqual(ascending(plain).map((loss) => expect.closeTo(loss, 9)))
  })

  test('is fitted by the true slopes of its loss', () => {
    const { families, weights, types, partition } = invented(5, 200, 40)
    const loss = new Loss(families)
    // Fitting passes over the rows that are all but certain.
    const trials = trialsOf(families, weights, types, partition).filter(
      (trial) => loss.of([trial], weights)[0] > 0.002 * trial.mass,
    )
    const vector = vectorOf(weights)
    const gradient = new Float64Array(vector.length)
    loss.of(trials, weights, gradient)
    vector.forEach((weight, at) => {
      const moved = (by: number) => sum(loss.of(trials, weightsOf(vector.with(at, weight + by))))
      expect(gradient[at]).toBeCloseTo((moved(1e-5) - moved(-1e-5)) / 2e-5, 4)
    })
  })
})

describe('soft families', () => {
  const XOR = copies(6, rowsOf('a,x,P b,y,P a,y,Q b,x,Q'))

  test('are split where their values depend on each other, and only there', async () => {
    const tied = await learn({ ...SOFT, train: XOR, test: XOR })
    expect(accuracyOn(XOR, tied.predicted)).toBe(1)
    expect(tied.details).toMatchObject({ families: 4, storedValues: 8, compression: 0 })

    const train = copies(3, rowsOf('a,x,P a,y,P b,x,P b,y,P b,y,P a,y,P c,z,Q'))
    const free = await learn({ ...SOFT, train, test: train })
    const [list, stages] = await free.views()
    expect(stages.rows.map((row) => row.slice(1, 3))).toEqual(copies(3, [[2, 6]]))
    expect(list.rules[0].conditions.map(({ oneOf }) => oneOf.join(''))).toEqual(['ab', 'yx'])
    expect(list.figures).toEqual([
      [18, 4],
      [3, 2],
    ])
  })

  test('owe nothing to the seed', async () => {
    const rows = inventor(1).ties(300)
    const run = { ...SOFT, train: rows.slice(50), test: rows.slice(0, 50) }
    const [one, other] = await Promise.all([1, 2].map((seed) => learn({ ...run, seed })))
    expect(one.answers).toEqual(other.answers)
  })

  test('are about as sure as they are right', async () => {
    const rows = inventor(2).ties(4000)
    const test = rows.slice(2000)
    const { answers, predicted } = await learn({ ...SOFT, train: rows.slice(0, 2000), test })
    const sureness = sum(answers.map((one) => one.distribution[one.predicted])) / test.length
    // A quarter of the classes are drawn by chance, so the best accuracy is 81%.
    expect(accuracyOn(test, predicted)).toBeGreaterThan(0.78)
    expect(Math.abs(sureness - accuracyOn(test, predicted))).toBeLessThan(0.04)
  })

  test('compare numbers by size, beyond their range too, and tell a missing one apart', async () => {
    const train = inventor(3).times(60, (at) =>
      at % 6 === 0 ? ['', 'gap'] : [`${at}`, at < 30 ? 'low' : 'high'],
    )
    const test = rowsOf('-50,low 10.5,low 45.5,high 1e300,high ,gap')
    const result = await learn({ ...SOFT, train, test })
    expect(accuracyOn(test, result.predicted)).toBe(1)
    const labels = { ...SOFT.settings, numbers: 'labels' }
    const asLabels = await learn({ ...SOFT, settings: labels, train, test })
    expect(asLabels.answers[1]).toEqual(asLabels.answers[2])
  })

  test('count a row by its weight, in any unit, and not at all if that is 0', async () => {
    const run = { ...SOFT, train: copies(4, rowsOf('a,P a,Q a,R')), test: rowsOf('a,P') }
    const weighed = (...weights: number[]) =>
      learn({ ...run, weights: copies(4, [weights]).flat() })
    const [{ answers }, scaled] = await Promise.all([weighed(1, 4, 0), weighed(8, 32, 0)])
    expect(answers[0].distribution).toEqual({
      P: expect.closeTo(0.2, 1),
      Q: expect.closeTo(0.8, 1),
    })
    expect(scaled.answers).toEqual(answers)
    await expect(weighed(0, 0, 0)).rejects.toThrow(/weight/)
  })

  test('explain an item by those that voted, and by the probabilities that it got', async () => {
    const result = await learn({ ...SOFT, train: XOR, test: rowsOf('a,x,P new,y,P') })
    const [list] = await result.views()
    for (const item of [0, 1]) {
      const [voters, classes] = await result.explain(item)
      const column = voters.columns.indexOf('Votes (%)')
      expect(sum(voters.rows.slice(1).map((row) => row[column]))).toBeCloseTo(100)
      for (const [place, , outcome] of voters.rows.slice(1))
        expect(list.rules[place - 1].outcome).toBe(outcome)
      for (const [name, , , probability] of classes.rows)
        expect(probability).toBeCloseTo(result.answers[item].distribution[name], 5)
    }
    const [[known], [unseen]] = await Promise.all([0, 1].map(result.explain))
    expect(known.rows[1].slice(2, 5)).toEqual(['P', 'a', 'x'])
    expect(unseen.rows[1].slice(3, 5)).toEqual([{ marked: expect.any(String) }, 'y'])
  })

  test('report their stored values in the command, and refuse the settings of the paper', () => {
    const file = scratchFile('xor.csv', joined([['f', 'g', 'class'], ...XOR]))
    const soft = ['--learner', 'fambl', '--preset', 'soft', '--train', file]
    expect(kindred(['evaluate', ...soft, '--test', file]).stdout).toContain(
      'Model size (families): 4, with 8 stored values',
    )
    const { details } = kindredJson(['train', ...soft, '--out', `${file}.kindred-model`])
    expect(details).toMatchObject({ families: 4, storedValues: 8 })
    expect(kindred(['evaluate', ...soft, '--test', file, '--set', 'metric=mvdm']).stderr).toContain(
      'has an effect only when method is published',
    )
  })
})
