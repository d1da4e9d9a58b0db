import type { Space } from './space'

const SAMPLE_SIZE = 512
/** Below this many sampled exemplars, the features are taken to be independent. */
const TRUSTED = 16
const LEAF_SIZE = 4

/**
 * Estimates the records that the partition search would handle for one query, by following its
 * branches on a sample of the exemplars. With many features of few values each, the branches
 * multiply faster than they shrink. The estimate stops once it passes `limit`.
 *
 * @param radius The distance within which the query's neighbours lie.
 * @param sharers The number of queries that would share each split.
 */
export function forecastPartition(
  space: Space,
  exemplars: Int32Array,
  query: number,
  radius: number,
  sharers: number,
  limit: number,
): number {
  const { width, stored, queries, leastWeights } = space
  const order = space.heaviestFirst()
  const step = Math.ceil(exemplars.length / SAMPLE_SIZE)
  const whole = Array.from(
    { length: Math.floor(exemplars.length / step) },
    (_, at) => exemplars[at * step],
  )
  const matching = (sample: number[], feature: number): number[] =>
    sample.filter(
      (exemplar) => stored[exemplar * width + feature] === queries[query * width + feature],
    )
  const shares = Array.from(
    leastWeights,
    (_, feature) => matching(whole, feature).length / whole.length,
  )

  let work = 0
  function follow(level: number, slack: number, size: number, sample: number[]): void {
    if (work > limit) return
    if (level === order.length || size <= LEAF_SIZE) return void (work += size)
    work += LEAF_SIZE + Math.min(size, exemplars.length / sharers)
    const feature = order[level]
    const matched = sample.length < TRUSTED ? [] : matching(sample, feature)
    const share = sample.length < TRUSTED ? shares[feature] : matched.length / sample.length
    follow(level + 1, slack, size * share, matched)
    if (leastWeights[feature] <= slack)
      follow(level + 1, slack - leastWeights[feature], size, sample)
  }
  follow(0, radius, exemplars.length, whole)
  return work
}

/**
 * Whether a trie under overlap could leave out many exemplars. It cannot if the features that it
 * has branched on, by the time that it comes to single exemplars, usually add less than the radius.
 */
export function canPrune(space: Space, exemplars: number, radius: number): boolean {
  let [branches, usual] = [1, 0]
  for (const feature of space.heaviestFirst()) {
    if (branches >= exemplars) break
    const { size } = space.metrics[feature]
    branches *= size
    usual += space.leastWeights[feature] * (1 - 1 / size)
  }
  return usual > radius
}
