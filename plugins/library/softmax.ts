/** Turns the first `size` scores into probabilities, and gives the logarithm of Σ exp(score). */
export function softmax(scores: Float64Array | number[], size = scores.length): number {
  let top = -Infinity
  for (let at = 0; at < size; at++) if (scores[at] > top) top = scores[at]
  let sum = 0
  for (let at = 0; at < size; at++) sum += scores[at] = Math.exp(scores[at] - top)
  for (let at = 0; at < size; at++) scores[at] /= sum
  return top + Math.log(sum)
}
