/** The errors to expect on new data, where `errors` of `total` training instances are wrong. */
export type Pessimism = (total: number, errors: number) => number

/** C4.5 interpolates the normal deviate in this table, so 25% gives 0.6925 and not 0.6745. */
const DEVIATES = [
  [0, 4],
  [0.001, 3.09],
  [0.005, 2.58],
  [0.01, 2.33],
  [0.05, 1.65],
  [0.1, 1.28],
  [0.2, 0.84],
  [0.4, 0.25],
  [1, 0],
]

/** The upper end of a one-sided confidence interval for the errors (Quinlan 1993, chapter 4). */
export function pessimismAt(confidence: number): Pessimism {
  const next = DEVIATES.findIndex(([level]) => level >= confidence)
  const [[from, high], [to, low]] = [DEVIATES[next - 1], DEVIATES[next]]
  const squared = (high + ((low - high) * (confidence - from)) / (to - from)) ** 2

  function surplus(total: number, errors: number): number {
    if (errors < 1) {
      const atNone = total * (1 - confidence ** (1 / total))
      return errors < 1e-6 ? atNone : atNone + errors * (surplus(total, 1) - atNone)
    }
    const corrected = errors + 0.5
    if (corrected >= total) return 0.67 * (total - errors)
    const spread = Math.sqrt(squared * (corrected * (1 - corrected / total) + squared / 4))
    return (total * (corrected + squared / 2 + spread)) / (total + squared) - errors
  }
  return (total, errors) => errors + surplus(total, errors)
}
