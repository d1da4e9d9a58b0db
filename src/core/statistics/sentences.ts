// Each sentence gives a result's size and interval. None reads "not significant" as "equal".
import { counted } from '../wording'
import type { Comparison, Comparisons } from './compare'
import { ALPHA } from './distributions'
import { showDifference, showP } from './figure'
import type { Ranking } from './friedman'

const NOT_EQUAL = 'That does not show that they are equally accurate.'

/** "IB1 is more accurate than IGTREE by 2.20 points (95% interval 1.40 to 3.00; p < 0.001)." */
export function describeComparison(comparison: Comparison): string {
  const { first, second, headline, difference, p, significant, note } = comparison
  const isSecondBetter = headline.higherIsBetter ? difference < 0 : difference > 0
  const [better, worse] = isSecondBetter ? [second.label, first.label] : [first.label, second.label]
  const size = showDifference(headline, Math.abs(difference), scaleOf(comparison))
  const evidence = evidenceFor(comparison)
  const { level, ahead, by, means } = headline.phrases
  const scored = difference === 0 ? `${better} and ${worse} ${level}` : ahead(better, worse, size)

  let verdict = `${scored}, but the difference is not significant (${evidence}). ${NOT_EQUAL}`
  if (significant && agrees(comparison)) {
    verdict = `${better} is more accurate than ${worse} by ${by(size)} (${evidence}).`
  } else if (significant) {
    verdict = `${scored}, although the folds’ mean ${means} differ significantly the other way (${evidence}).`
  } else if (Number.isNaN(p)) {
    verdict = `${scored}, but the test cannot be made.`
  } else if (p < ALPHA) {
    verdict = `${scored}, which is not significant once the number of comparisons is allowed for (${evidence}). ${NOT_EQUAL}`
  } else if (difference === 0) {
    verdict = `${scored} (${evidence}). ${NOT_EQUAL}`
  }
  return note ? `${verdict} ${note}` : verdict
}

/** Over uneven folds, the unpaired test can favour the learner with the lower pooled accuracy. */
function agrees({ difference, meanOverFolds = difference }: Comparison): boolean {
  return difference * meanOverFolds > 0
}

/** A difference and its limits get the same decimals. */
function scaleOf({ difference, interval }: Comparison): number {
  return Math.max(...[difference, interval?.low ?? 0, interval?.high ?? 0].map(Math.abs))
}

function evidenceFor(comparison: Comparison): string {
  const { headline, difference, interval, test, p, adjustedP, pIsBound } = comparison
  const show = (limit: number): string => showDifference(headline, limit, scaleOf(comparison))
  const facing =
    interval && difference < 0 ? { low: -interval.high, high: -interval.low } : interval
  const level = test === 'unpaired-t' ? 90 : 95
  const range = facing ? `${level}% interval ${show(facing.low)} to ${show(facing.high)}; ` : ''
  const plain = stateP(p, pIsBound)
  const adjusted = stateP(adjustedP, pIsBound)
  if (plain === adjusted) return range + plain
  return `${range}${plain}, or ${adjusted} with Holm’s correction`
}

/** The test, its sides and its correction, and why it was chosen: a note for a table of p-values. */
export function describeTest({ test, pairs }: Comparisons): string {
  if (test.id === 'unpaired-t') return `Compared with the ${test.name}. ${test.reason}`
  const correction =
    pairs.length > 1
      ? `, with Holm’s correction for ${counted(pairs.length, 'comparison')}; intervals are not corrected`
      : ''
  return `Compared with the ${test.name}, two-sided${correction}. ${test.reason}`
}

export function describeRanking(ranking: Ranking): string {
  const { datasets, learners, chiSquare, p, criticalDifference, pairs } = ranking
  const ranks = learners
    .map(({ label, meanRank }) => `${label} (${meanRank.toFixed(2)})`)
    .join(', ')
  const opening = `The mean ranks over ${counted(datasets, 'dataset')} are ${ranks}, where 1 is best.`
  const evidence =
    criticalDifference === undefined
      ? `Friedman’s test, which for two learners is the exact sign test: ${stateP(p)}`
      : `Friedman’s test, χ²(${learners.length - 1}) = ${chiSquare.toFixed(2)}, ${stateP(p)}`
  if (p >= ALPHA) {
    return `${opening} They do not differ significantly (${evidence}). That does not show that the learners are equally accurate: few datasets can hide a large difference.`
  }
  const differ = `${opening} They differ significantly (${evidence}).`
  if (criticalDifference === undefined) return differ
  const apart = pairs.filter((pair) => pair.significant)
  const found = apart.map(({ first, second }) => `${first} above ${second}`).join('; ')
  return `${differ} Nemenyi’s test needs a gap of ${criticalDifference.toFixed(2)} ranks, which ${found ? `puts ${found}` : 'no pair reaches'}.`
}

export function stateP(p: number, isBound = false): string {
  const shown = showP(p)
  return shown.startsWith('<') ? `p ${shown}` : `p ${isBound ? '≤' : '='} ${shown}`
}
