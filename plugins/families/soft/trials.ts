// Leave-one-out from the counts: a row is taken out of its family, and all families vote on it.
import type { Types } from './coding'
import type { Families } from './families'
import { Poll } from './poll'
import type { Partition } from './splitting'
import type { Weights } from './vote'

/** A training row, with the families whose votes count for it, as a `Ballot` describes them. */
export interface Trial {
  readonly item: Int32Array
  /** The place of its own class among those that have a vote, or −1. */
  readonly side: number
  readonly mass: number
  readonly classCount: number
  readonly sides: Int32Array
  readonly affinities: Float64Array
  readonly logMasses: Float64Array
  readonly shares: Float64Array
}

/** A tenth of the rows is tried, within these limits. */
const FEWEST_ROWS = 4000
const MOST_ROWS = 10_000
/** Where very many families vote, fewer rows are tried, so that all their shares fit in memory. */
const MOST_SHARES = 8e6
const ROWS_AT_LEAST = 50
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2

const NONE = new Float64Array(0)
const UNCONTESTED = { sides: new Int32Array(0), affinities: NONE, logMasses: NONE, shares: NONE }

export function trialsOf(
  families: Families,
  weights: Weights,
  types: Types,
  { order, starts }: Partition,
): Trial[] {
  const familyOf = new Int32Array(types.size)
  for (let family = 0; family + 1 < starts.length; family++)
    for (let at = starts[family]; at < starts[family + 1]; at++) familyOf[order[at]] = family

  const { width } = types
  const poll = new Poll(families, weights)
  const trials: Trial[] = []
  let stored = 0
  for (const row of spreadRows(types.rows.length)) {
    const [type, mass] = [types.typeOf[row], types.rowMasses[row]]
    const item = types.vectors.subarray(type * width, (type + 1) * width)
    const ballot = poll.take(item, { family: familyOf[type], mass })
    const { classes, sides, affinities, logMasses, shares } = ballot
    const side = classes.indexOf(types.labels[type])
    // No weights change the answer where one class has all the votes, or the right one has none.
    const count = side >= 0 && classes.length > 1 ? ballot.count : 0
    const trial = { item, side, mass, classCount: classes.length, ...UNCONTESTED }
    if (count > 0) {
      trial.sides = sides.slice(0, count)
      trial.affinities = affinities.slice(0, classes.length * width)
      trial.logMasses = logMasses.slice(0, count)
      trial.shares = shares.slice(0, count * width)
    }
    trials.push(trial)
    stored += count * width
    if (stored > MOST_SHARES && trials.length >= ROWS_AT_LEAST) break
  }
  return trials
}

/** Different rows, of which any stretch is spread evenly over the data, even if that is sorted. */
function spreadRows(rows: number): Int32Array {
  const count = Math.min(rows, MOST_ROWS, Math.max(FEWEST_ROWS, Math.floor(rows / 10)))
  let stride = Math.round(GOLDEN_RATIO * rows)
  while (commonDivisor(stride, rows) > 1) stride++
  return Int32Array.from({ length: count }, (_, at) => (at * stride) % rows)
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b)
}
