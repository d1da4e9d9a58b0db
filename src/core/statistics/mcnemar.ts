import { exactInterval, signTest, type Interval } from './distributions'
import type { Verdict } from './t-tests'

/** McNemar's exact test, from the items that only the first and only the second learner got right. */
export function mcNemar(onlyFirst: number, onlySecond: number, total: number): Verdict {
  const interval: Interval = {
    low: lowerLimit(onlyFirst, onlySecond, total),
    high: -lowerLimit(onlySecond, onlyFirst, total),
  }
  return { p: signTest(onlyFirst, onlySecond), interval }
}

/**
 * The difference in accuracy is the first learner's lead among the disputed items, divided by the
 * number of items for each disputed one. Both have exact intervals, which are combined as for any
 * ratio (the MOVER method), so that the limit changes sign just where the exact test does.
 */
function lowerLimit(won: number, lost: number, total: number): number {
  const disputed = won + lost
  const share = exactInterval(disputed, total)
  if (disputed === 0) return -share.high
  const lead = (won - lost) / disputed
  const leastLead = 2 * exactInterval(won, disputed).low - 1
  const rarity = total / disputed
  const farRarity = 1 / (leastLead > 0 ? share.low : share.high)

  const a = farRarity * (2 * rarity - farRarity)
  const b = lead * rarity
  const c = leastLead * (2 * lead - leastLead)
  const root = Math.sqrt(Math.max(0, b ** 2 - a * c))
  return Math.max(-1, leastLead > 0 ? c / (b + root) : (b - root) / a)
}
