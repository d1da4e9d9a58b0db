import { expect, test } from 'vitest'
import { softmax } from '../../../plugins/library/softmax'
import { fitWeights } from '../../../plugins/statistical/maxent/descent'
import { setClues, startMaxent } from '../../../plugins/statistical/maxent/kernel'
import { Numbering } from '../../../plugins/statistical/maxent/numbering'
import { Allotment } from '../../../plugins/statistical/maxent/weights'
import { inventor } from '../../support/invented'

const COUNTS = [1, 4, 40, 200, 200]
const FIRSTS = [0, 1, 5, 45, 245]

/** Common clues get a weight for every tag, and rare ones for a few. */
function invented(tagCount: number) {
  const { below, times } = inventor(tagCount)
  const columns = COUNTS.map((count) =>
    Int32Array.from(times(200, () => (below(8) ? below(count) : -1))),
  )
  const gold = columns[2].map((clue) => (below(5) ? clue + 1 : below(99)) % tagCount)
  const kernel = startMaxent(tagCount, COUNTS.length, gold.length)
  const allotment = new Allotment(gold, tagCount)
  columns.forEach((own, column) => {
    allotment.add(own, COUNTS[column])
    setClues(kernel, column, own, FIRSTS[column])
  })
  const all = Int32Array.from(times(tagCount, (tag) => tag))
  const examples = {
    gold,
    kernel,
    readsTags: COUNTS.map((_, column) => column % 2 === 1),
    candidates: Array.from(gold, (tag) =>
      below(2) ? all : Int32Array.of((tag + 1) % tagCount, tag),
    ),
    records: Array.from(gold, (tag) =>
      below(2) ? [] : [tag, below(3), below(tagCount), below(3)],
    ),
  }
  return { columns, examples, weights: allotment.weights() }
}

/** The same training, one weight at a time. */
function plainlyFitted(
  { columns, examples, weights: { starts, tags, tagCount } },
  dropout,
  random,
) {
  const values = new Float32Array(tags.length)
  const squares = new Float32Array(tags.length).fill(0.1)
  const order = [...examples.gold.keys()]
  const rests = order.map(() => 0)
  for (let step = 0; step < 2000; step++) {
    const at = step % order.length
    const other = at + Math.floor(random() * (order.length - at))
    const example = order[other]
    ;[order[at], order[other]] = [example, order[at]]
    if (rests[example]-- > 0) continue

    const hidesTags = random() < 0.15
    let bits = (random() * 2 ** 32) | 1
    const used = []
    columns.forEach((own, column) => {
      bits ^= bits << 13
      bits ^= bits >>> 17
      bits ^= bits << 5
      const isHidden = (hidesTags && examples.readsTags[column]) || bits >>> 8 < dropout * 2 ** 24
      if (own[example] < 0 || isHidden) return
      const clue = FIRSTS[column] + own[example]
      for (let at = starts[clue]; at < starts[clue + 1]; at++) used.push([tags[at], at])
    })
    const records = examples.records[example]
    for (let at = 0; at < records.length; at += 2) used.push(records.slice(at, at + 2))

    const scores = new Float64Array(tagCount).fill(-Infinity)
    for (const tag of examples.candidates[example]) scores[tag] = 0
    for (const [tag, weight] of used) scores[tag] += values[weight]
    softmax(scores)
    scores[examples.gold[example]] -= 1
    const errors = scores.map((error) => (Math.abs(error) < 0.002 ? 0 : error))
    rests[example] = errors.some(Boolean) ? 0 : 2
    for (const [tag, weight] of used)
      values[weight] -=
        (0.2 * (1 - step / 2000) * errors[tag]) / Math.sqrt((squares[weight] += errors[tag] ** 2))
  }
  return values.map((value, at) => (at < starts[0] ? value : value * (1 - dropout)))
}

test.each([2, 7, 16, 41])('the kernel fits the same weights as plain code for %i tags', (tags) => {
  const problem = invented(tags)
  const context = { random: inventor(1).random, progress() {} }
  fitWeights(problem.weights, problem.examples, { passes: 1, dropout: 0.3 }, context)
  const plain = plainlyFitted(problem, 0.3, inventor(1).random)
  const gaps = plain.map((value, at) => Math.abs(value - problem.weights.values[at]))
  expect(Math.max(...plain)).toBeGreaterThan(0.2)
  expect(Math.max(...gaps)).toBeLessThan(1e-6)
})

test('a clue has weights for the tags that it was seen with, or for all if those are many', () => {
  const { columns, examples, weights } = invented(41)
  columns.forEach((own, column) => {
    for (let clue = 0; clue < COUNTS[column]; clue++) {
      const seen = new Set(examples.gold.filter((_, example) => own[example] === clue))
      const [start, end] = weights.starts.subarray(FIRSTS[column] + clue)
      const expected = seen.size >= 12 ? [...Array(41).keys()] : [...seen].sort((a, b) => a - b)
      expect([...weights.tags.slice(start, end).sort()]).toEqual(expected)
    }
  })
})

test.each([1, 2, 3])('keys of %i symbols are numbered in order of first appearance', (width) => {
  const { below, times } = inventor(width)
  const rows = times(500, () => times(width, () => below(9) - 1))
  const keys = [...new Set(rows.filter((row) => !row.includes(-1)).map(String))]
  const columns = times(width, (part) => Int32Array.from(rows, (row) => row[part]))
  const numbers = new Int32Array(rows.length)
  expect(new Numbering(rows.length, 8).number(columns, numbers)).toBe(keys.length)
  expect([...numbers]).toEqual(rows.map((row) => keys.indexOf(String(row))))
})
