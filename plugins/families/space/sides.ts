import { countBelow } from '../../library/count-below'

/**
 * What a box admits of one feature. Of symbols: their codes, ascending. Of numbers: the lowest and
 * the highest, or nothing for the missing number. `null` admits anything.
 */
export type Side = readonly number[] | null

/** A family, box or rule, with a side for each feature. An instance is the smallest box around it. */
export type Box = readonly Side[]

/** How the sides of one kind of feature combine. */
export interface Shape {
  /** Whether a side admits all that another does. */
  holds(outer: Side, inner: Side): boolean
  /** The smallest side that holds both. It is `first` itself where that will do. */
  join(first: Side, second: Side): Side
}

export const sets: Shape = {
  holds: (outer, inner) =>
    !outer || outer === inner || (!!inner && inner.every((value) => placeOf(value, outer) >= 0)),

  join(first, second) {
    if (!first || sets.holds(first, second)) return first
    if (!second) return null
    if (second.length === 1) return first.toSpliced(countBelow(second[0], first), 0, second[0])
    const joined: number[] = []
    let at = 0
    for (const value of second) {
      while (at < first.length && first[at] < value) joined.push(first[at++])
      if (at === first.length || first[at] !== value) joined.push(value)
    }
    while (at < first.length) joined.push(first[at++])
    // A list that has grown keeps room for more, and many sides are kept.
    return joined.slice()
  },
}

/** No condition can say "from 3 to 5, or missing", so a range that takes in a missing number opens. */
export const ranges: Shape = {
  holds(outer, inner) {
    if (!outer || !inner) return !outer
    if (outer.length === 0 || inner.length === 0) return outer.length === inner.length
    return outer[0] <= inner[0] && inner[1] <= outer[1]
  },

  join(first, second) {
    if (ranges.holds(first, second)) return first
    if (!first?.length || !second?.length) return null
    return [Math.min(first[0], second[0]), Math.max(first[1], second[1])]
  },
}

/** The values that an ascending list has beyond those of an earlier one, without visiting them all. */
export function gained(list: readonly number[], earlier: readonly number[]): number[] {
  const values: number[] = []
  for (let low = 0; values.length < list.length - earlier.length; low++) {
    // The lists agree up to the next new value, and nowhere after it.
    for (let high = earlier.length + values.length; low < high;) {
      const middle = (low + high) >> 1
      if (list[middle] === earlier[middle - values.length]) low = middle + 1
      else high = middle
    }
    values.push(list[low])
  }
  return values
}

/** The position of a value in an ascending list, or −1. */
export function placeOf(value: number, list: readonly number[]): number {
  const place = countBelow(value, list)
  return place < list.length && list[place] === value ? place : -1
}
