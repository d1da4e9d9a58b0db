// Every tail is worked out directly, since `1 - cdf` rounds a small p to 0.
import betainc from '@stdlib/math-base-special-betainc'
import erfc from '@stdlib/math-base-special-erfc'
import gammainc from '@stdlib/math-base-special-gammainc'
import betaQuantile from '@stdlib/stats-base-dists-beta-quantile'
import tCdf from '@stdlib/stats-base-dists-t-cdf'
import tQuantile from '@stdlib/stats-base-dists-t-quantile'

/** A result is significant below this p, and intervals cover all but this share. */
export const ALPHA = 0.05
/** The normal quantile for a 95% interval. */
export const NORMAL_REACH = 1.959963984540054

export interface Interval {
  readonly low: number
  readonly high: number
}

export function tTail(t: number, degrees: number): number {
  return tCdf(-t, degrees)
}

/** How many standard errors leave `tail` beyond them. */
export function tReach(degrees: number, tail = ALPHA / 2): number {
  return -tQuantile(tail, degrees)
}

export function chiSquareTail(statistic: number, degrees: number): number {
  return gammainc(statistic / 2, degrees / 2, true, true)
}

/** The two-sided chance that a fair coin falls at least this unevenly. */
export function signTest(heads: number, tails: number): number {
  if (heads === tails) return 1
  return Math.min(1, 2 * betainc(0.5, Math.max(heads, tails), Math.min(heads, tails) + 1))
}

/** The exact interval for a share (Clopper and Pearson). */
export function exactInterval(count: number, total: number): Interval {
  return {
    low: count === 0 ? 0 : betaQuantile(ALPHA / 2, count, total - count + 1),
    high: count === total ? 1 : betaQuantile(1 - ALPHA / 2, count + 1, total - count),
  }
}

/** The score interval for a share (Wilson). */
export function wilsonInterval(share: number, total: number): Interval {
  const pull = NORMAL_REACH ** 2 / total
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4)
  return {
    low: share === 0 ? 0 : (share + pull / 2 - reach) / (1 + pull),
    high: share === 1 ? 1 : (share + pull / 2 + reach) / (1 + pull),
  }
}

/** The chance that the largest of `count` standard normal values exceeds the least by `range`. */
export function rangeTail(range: number, count: number): number {
  const step = 1 / 16
  const below = (z: number): number => erfc(-z / Math.SQRT2) / 2
  let integral = 0
  for (let largest = -8; largest < range / 2 + 8; largest += step) {
    const someFarBelow = -Math.expm1(
      (count - 1) * Math.log1p(-below(largest - range) / below(largest)),
    )
    integral += Math.exp(-(largest ** 2) / 2) * below(largest) ** (count - 1) * someFarBelow
  }
  return Math.min(1, (count * integral * step) / Math.sqrt(2 * Math.PI))
}

/** The range whose tail is `ALPHA`, by bisection. */
export function rangeReach(count: number): number {
  let [low, high] = [0, 16]
  while (high - low > 1e-10) {
    const middle = (low + high) / 2
    if (rangeTail(middle, count) > ALPHA) low = middle
    else high = middle
  }
  return low
}
