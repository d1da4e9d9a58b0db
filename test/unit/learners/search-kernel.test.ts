import { expect, test } from 'vitest'
import { ExactMatches, firstMatch, mergeColumns } from '../../../plugins/library/exemplars'
import { Overlap } from '../../../plugins/library/metrics/kernel-metric'
import { ValueDifference } from '../../../plugins/library/metrics/value-difference'
import { NONE } from '../../../plugins/library/metrics/value-metric'
import { Neighbourhoods } from '../../../plugins/library/search/neighbourhoods'
import { Searcher } from '../../../plugins/library/search/searcher'
import { Space } from '../../../plugins/library/search/space'
import { firstNumbers } from '../../../plugins/library/splitter'
import { ascending } from '../../../plugins/library/weights/bins'
import { tableOf } from '../../../plugins/library/weights/class-table'
import { emptyWorkspace } from '../../../plugins/library/workspace'
import { inventor } from '../../support/invented'

/** Keeps the exemplars at the least distance. */
class Nearest {
  bound = Infinity
  found: number[] = []

  offer(exemplar: number, distance: number) {
    if (distance < this.bound) [this.bound, this.found] = [distance, []]
    if (distance === this.bound) this.found.push(exemplar)
  }
}

/** Random vectors, whose codes differ in only one of their bytes as often as not. */
function spaceWith(sizes: number[], weights: number[], stored: number, asked: number) {
  const { below, times } = inventor(sizes.length)
  const vector = (unseen: number) =>
    sizes.map(
      (size) =>
        [0, 1, 256, 257, 65_536, size - 1, size + 3][below(6 + unseen)] % (size + 4 * unseen),
    )
  const [exemplars, queries] = [times(stored, () => vector(0)), times(asked, () => vector(1))]
  const space = new Space({
    metrics: sizes.map((size) => new Overlap(size)),
    stored: new Int32Array(exemplars.flat()),
    queries: new Int32Array(queries.flat()),
    weights: new Float64Array(weights),
  })
  const distancesOf = (query: number[]) =>
    exemplars.map((own) =>
      own.reduce((sum, code, at) => sum + weights[at] * +(code !== query[at]), 0),
    )
  return { space, distances: queries.map(distancesOf) }
}

test.each([
  ['values of one, two and four bytes', [3, 255, 256, 65_535, 65_536, 70_000], () => 1],
  ['records of several vectors', Array(12).fill(70_000), (at: number) => at % 3],
  ['more features than it branches on', Array(40).fill(300), (at: number) => 0.6 ** at],
])('a search under overlap finds each nearest exemplar once, with %s', (_, sizes, weightOf) => {
  const { space, distances } = spaceWith(
    sizes,
    sizes.map((_, at) => weightOf(at)),
    1500,
    150,
  )
  const sinks = distances.map(() => new Nearest())
  new Searcher(space).search(firstNumbers(1500), firstNumbers(150), sinks)
  expect(sinks.map(({ bound, found }) => [bound, found.toSorted((a, b) => a - b)])).toEqual(
    distances.map((own) => {
      const least = Math.min(...own)
      return [least, [...own.keys()].filter((exemplar) => own[exemplar] === least)]
    }),
  )
})

test('merged rows are found again, by the kernel and by a look-up of its table', () => {
  const { below, times } = inventor(3)
  const rows = times(5000, () => times(5, () => below(4)))
  const labels = rows.map(() => below(2))
  const columns = times(5, (at) => Int32Array.from(rows, (row) => row[at]))
  const { exemplars, exemplarOf } = mergeColumns(columns, new Int32Array(labels))
  const keys = rows.map((row, at) => `${row} ${labels[at]}`)
  const numberOf = new Map([...new Set(keys)].map((key, at) => [key, at]))
  expect([...exemplarOf]).toEqual(keys.map((key) => numberOf.get(key)))

  const matches = new ExactMatches(exemplars, new Int32Array(rows.flat()))
  rows.slice(0, 300).forEach((row, at) => {
    const expected = [0, 1].flatMap((label) => numberOf.get(`${row} ${label}`) ?? [])
    expect(new Set(matches.of(at))).toEqual(new Set(expected))
    expect(firstMatch(exemplars, new Int32Array(row))).toBe(Math.min(...expected))
  })
})

test('numbers are sorted with equals in their order, and without what is no number', () => {
  const { below, times } = inventor(4)
  const numbers = times(999, () => (below(9) === 0 ? NaN : below(60) / 7 - 3))
  const known = [...numbers.keys()].filter((at) => !Number.isNaN(numbers[at]))
  expect(ascending(new Float64Array(numbers))).toEqual(
    known.sort((a, b) => numbers[a] - numbers[b]),
  )
})

test('a metric and a space keep their aim when other work has used the workspace', () => {
  const overwrite = () => mergeColumns([new Int32Array(50_000).fill(-1)])
  // Three values, whose shares of the first class are 1/4, 1 and 1/2.
  const table = tableOf([0, 0, 1, 0, 1, 3, 1, 0, 2, 2, 0, 1, 2, 1, 1], 3)
  const metric = new ValueDifference('mvdm', table, { threshold: 1, squared: false, sloppy: false })
  metric.aim(2, NONE)
  overwrite()
  expect([0, 1, 2].map((stored) => metric.to(stored))).toEqual([0.25, 0.5, 0])

  const { space, distances } = spaceWith([3, 300, 5], [1, 2, 4], 20, 5)
  space.aim(3)
  overwrite()
  expect(distances[3].map((_, exemplar) => space.distanceTo(exemplar, Infinity))).toEqual(
    distances[3],
  )
})

test('neighbourhoods that other work has replaced are refused', () => {
  const neighbourhoods = new Neighbourhoods(false)
  const members = { labels: Int32Array.of(0), counts: Int32Array.of(1), largestDivisor: 1 }
  const found = neighbourhoods.make(members, Int32Array.of(0), 1)
  expect(neighbourhoods.ambiguous(found, 1)).toHaveLength(0)
  emptyWorkspace()
  expect(() => neighbourhoods.ambiguous(found, 1)).toThrow('replaced its neighbourhoods')
})

test('a thousand searches share one instance, and take no more of it than the first', () => {
  const search = () => {
    const { space } = spaceWith([3, 4], [1, 2], 8, 2)
    new Searcher(space).search(firstNumbers(8), firstNumbers(2), [new Nearest(), new Nearest()])
    return { workspace: space.workspace, top: space.workspace.allocateInts(0) }
  }
  const first = search()
  const later = Array.from({ length: 1000 }, search)
  expect(new Set(later.map(({ workspace }) => workspace === first.workspace))).toEqual(
    new Set([true]),
  )
  expect(later.at(-1).top).toBe(first.top)
})
