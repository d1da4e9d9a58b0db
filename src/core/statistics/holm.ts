/** Holm's step-down correction. A p that is NaN stays so, and counts as no test. */
export function holm(ps: readonly number[]): number[] {
  const order = [...ps.keys()].filter((at) => !Number.isNaN(ps[at])).sort((a, b) => ps[a] - ps[b])
  const adjusted = [...ps]
  let largest = 0
  order.forEach((at, rank) => {
    largest = Math.max(largest, (order.length - rank) * ps[at])
    adjusted[at] = Math.min(1, largest)
  })
  return adjusted
}
