import { ROUNDING, type Training } from '../training'
import { allCases, Divider, leafFor, type Cases } from './cases'
import { Gains, type Offer } from './gains'
import { offerGroups } from './grouping'
import { withTest, type Branch, type Node, type Test } from './node'

interface GrowingSettings {
  readonly minimumCases: number
  readonly grouping: boolean
}

/** C4.5's allowance in comparing gains and errors. */
const TOLERANCE = 0.001
/** A feature with this many symbols for each instance gains much by chance alone. */
const MANY_SYMBOLS = 0.3
const MOST_DEPTH = 500

/** Grows a tree by divide and conquer, choosing each test by gain ratio (Quinlan 1993, chapter 2). */
export function growTree(
  training: Training,
  settings: GrowingSettings,
  progress: (share: number) => void,
): Node {
  const divider = new Divider(training)
  /** Below a branch for each of its symbols, a feature has only one left. */
  const isUsedUp = new Uint8Array(training.scales.length)
  const chooseTest = testChooser(training, divider, isUsedUp, settings)
  let settled = 0

  function grow(cases: Cases, depth: number): { node: Node; errors: number } {
    const leaf = leafFor(training, cases)
    const isDivisible = leaf.errors > 0 && leaf.weight >= 2 * settings.minimumCases - ROUNDING
    const test = isDivisible ? chooseTest(cases, leaf) : undefined
    if (!test) {
      settled += leaf.weight
      return { node: leaf, errors: leaf.errors }
    }
    if (depth === MOST_DEPTH) {
      const { name } = training.scales[test.feature]
      throw new Error(
        `the tree is over ${MOST_DEPTH} tests deep, and still tests "${name}". If that only numbers the rows, ignore it.`,
      )
    }
    let errors = 0
    const branches: Branch[] = []
    if (test.cut === undefined && !test.groupOf) isUsedUp[test.feature] = 1
    divider.divide(cases, test, (number, part) => {
      const grown = grow(part, depth + 1)
      errors += grown.errors
      branches.push({ number, node: grown.node })
    })
    isUsedUp[test.feature] = 0
    if (depth <= 2) progress(settled / training.rows.length)
    return errors < leaf.errors - TOLERANCE
      ? { node: withTest(leaf, test, branches), errors }
      : { node: leaf, errors: leaf.errors }
  }
  return grow(allCases(training), 0).node
}

/** The highest gain ratio among tests of at least average gain. A tie goes to the first feature. */
function testChooser(
  training: Training,
  divider: Divider,
  isUsedUp: Uint8Array,
  { minimumCases, grouping }: GrowingSettings,
): (cases: Cases, leaf: Node) => Test | undefined {
  const { scales, rows } = training
  const gains = new Gains(training, divider, minimumCases)
  const hasMany = scales.map(({ symbols }) => symbols.length >= MANY_SYMBOLS * rows.length)
  const averagesAll = grouping || hasMany.every(Boolean)

  function offerFor(cases: Cases, leaf: Node, feature: number): Offer | undefined {
    const { isNumeric, size } = scales[feature]
    if (isNumeric) return gains.ofNumbers(cases, leaf, feature)
    if (grouping && size > 2) return offerGroups(training, cases, leaf, feature, minimumCases)
    return gains.ofSymbols(cases, leaf, feature)
  }

  return (cases, leaf) => {
    const offers: Offer[] = []
    let averaged = 0
    let sum = 0
    for (let feature = 0; feature < scales.length; feature++) {
      const offer = isUsedUp[feature] ? undefined : offerFor(cases, leaf, feature)
      if (!offer) continue
      offers.push(offer)
      if (!averagesAll && hasMany[feature]) continue
      averaged++
      sum += offer.gain
    }
    if (averaged === 0) return undefined
    const average = sum / averaged
    let best: Test | undefined
    let bestRatio = -Infinity
    for (const { test, gain, splitInformation } of offers) {
      if (gain < average - TOLERANCE || splitInformation <= TOLERANCE) continue
      if (gain / splitInformation <= bestRatio + ROUNDING) continue
      best = test
      bestRatio = gain / splitInformation
    }
    return best
  }
}
