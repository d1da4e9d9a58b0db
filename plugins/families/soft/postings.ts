import { codeCount } from './coding'
import type { Families } from './families'

/** For each value of each feature, the families that have it, with the share of their members. */
export interface Postings {
  /** Where each feature's values start among all values. */
  readonly offsets: Int32Array
  readonly starts: Int32Array
  readonly families: Int32Array
  readonly shares: Float64Array
}

export function postingsOf({
  features,
  starts: sides,
  codes,
  cellMasses,
  masses,
}: Families): Postings {
  const width = features.length
  const offsets = new Int32Array(width + 1)
  features.forEach((feature, at) => (offsets[at + 1] = offsets[at] + codeCount(feature)))
  const starts = new Int32Array(offsets[width] + 1)
  for (let side = 0; side + 1 < sides.length; side++) {
    const offset = offsets[side % width] + 1
    for (let cell = sides[side]; cell < sides[side + 1]; cell++) starts[offset + codes[cell]]++
  }
  for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1]
  const next = starts.slice()
  const [families, shares] = [new Int32Array(codes.length), new Float64Array(codes.length)]
  for (let family = 0, side = 0; family < masses.length; family++) {
    for (let feature = 0; feature < width; feature++, side++) {
      for (let cell = sides[side]; cell < sides[side + 1]; cell++) {
        const at = next[offsets[feature] + codes[cell]]++
        families[at] = family
        shares[at] = cellMasses[cell] / masses[family]
      }
    }
  }
  return { offsets, starts, families, shares }
}
