/** A feature, by its position, with the value 1 or -1. */
export type Specification = readonly [feature: number, value: number]

/**
 * The fewest specifications that all the members have, and that none of the others has all of.
 * Whichever of the others is hardest to shut out must be shut out by something, so the search
 * branches on that one, and deepens until it succeeds.
 */
export function shortestBundle(
  members: readonly Int8Array[],
  others: readonly Int8Array[],
  longest: number,
): Specification[] | undefined {
  const shared = Array.from(members[0], (value, feature): Specification => [feature, value])
    .filter(([feature, value]) => value !== 0 && members.every((one) => one[feature] === value))
    // What segments have says more than what they lack.
    .sort((a, b) => b[1] - a[1])
  if (others.length === 0) return shared.length > 0 ? [shared[0]] : undefined
  const ways = others
    .map((other) => shared.filter(([feature, value]) => other[feature] !== value))
    .sort((a, b) => a.length - b.length)
  if (ways[0].length === 0) return undefined

  for (let length = 1; length <= Math.min(longest, shared.length); length++) {
    const bundle = cover(ways, length)
    if (bundle) return bundle.sort((a, b) => a[0] - b[0])
  }
  return undefined
}

function cover(ways: readonly Specification[][], length: number): Specification[] | undefined {
  if (ways.length === 0) return []
  if (length === 0) return undefined
  for (const chosen of ways[0]) {
    const rest = cover(
      ways.filter((way) => !way.includes(chosen)),
      length - 1,
    )
    if (rest) return [chosen, ...rest]
  }
  return undefined
}

/** Such as `[−voice, +coronal]`. */
export function writeBundle(bundle: readonly Specification[], features: readonly string[]): string {
  return `[${bundle.map(([at, value]) => (value > 0 ? '+' : '−') + features[at]).join(', ')}]`
}
