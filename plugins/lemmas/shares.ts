/** The probabilities of alternatives in a log-linear model, from their scores. */
export function sharesOf(scores: readonly number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), -Infinity)
  const sizes = scores.map((score) => Math.exp(score - top))
  const total = sizes.reduce((sum, size) => sum + size, 0)
  return sizes.map((size) => size / total)
}
