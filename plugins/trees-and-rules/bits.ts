const TABLE_SIZE = 4096
const WEIGHTED_LOGS = Float64Array.from({ length: TABLE_SIZE }, (_, x) => x && x * Math.log2(x))

/** x·log₂x. The entropy of some counts, times their sum, is this of the sum less this of each. */
export function weightedLog(x: number): number {
  if (x < TABLE_SIZE && (x | 0) === x && x >= 0) return WEIGHTED_LOGS[x]
  return x > 0 ? x * Math.log2(x) : 0
}

/** In bits, of shares in proportion to some counts. */
export function entropy(counts: Iterable<number>): number {
  let [total, logs] = [0, 0]
  for (const count of counts) {
    total += count
    logs += weightedLog(count)
  }
  return total > 0 ? Math.max(0, (weightedLog(total) - logs) / total) : 0
}

/** From here up, Stirling's series is right to twelve places. */
const STIRLING_FROM = 20

/** Those of whole numbers are kept once they are worked out. Untouched pages take no memory. */
const LOG_FACTORIALS = new Float64Array(2 ** 18)

/** log₂x!, which is also defined between the whole numbers, as weighted counts need. */
export function logFactorial(x: number): number {
  const whole = x | 0
  if (whole !== x || whole < 0 || whole >= LOG_FACTORIALS.length) return byStirling(x)
  return (LOG_FACTORIALS[whole] ||= byStirling(x))
}

function byStirling(x: number): number {
  let product = 1
  while (x < STIRLING_FROM) product *= ++x
  const series = (1 / 12 - (1 / 360 - 1 / (1260 * x * x)) / (x * x)) / x
  const natural = (x + 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series
  return (natural - Math.log(product)) / Math.LN2
}

/** The bits that say which `chosen` of `total` things are meant: log₂ of the binomial. */
export function logChoices(total: number, chosen: number): number {
  if (chosen <= 0 || chosen >= total) return 0
  return logFactorial(total) - logFactorial(chosen) - logFactorial(total - chosen)
}
