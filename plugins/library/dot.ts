export function dot(first: Float64Array, second: ArrayLike<number>): number {
  let sum = 0
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at]
  return sum
}
