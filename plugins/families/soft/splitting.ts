// Starts with a family for each class, and splits those whose members' values depend on each other.
import { firstNumbers, Splitter } from '../../library/splitter'
import { Dependence, passes, type Split } from './dependence'
import type { Coded, Types } from './coding'

/** The types in an order in which each family's are together. */
export interface Partition {
  readonly order: Int32Array
  /** Where each family starts in `order`, followed by the number of types. */
  readonly starts: Int32Array
}

interface Stretch {
  readonly start: number
  readonly end: number
  /** None if its values are independent. */
  readonly split: Split | undefined
}

/** A round splits at most this share of the families, so that the neediest come first. */
const SHARE_IN_A_ROUND = 0.25

/** @param weights How much each feature counts. */
export function splitFamilies(
  types: Types,
  features: readonly Coded[],
  weights: Float64Array,
  limit: number,
): Partition {
  const order = firstNumbers(types.size)
  const spare = new Int32Array(types.size)
  const dependence = new Dependence(types, features, weights)
  const stretch = (start: number, end: number): Stretch => ({
    start,
    end,
    split: dependence.bestSplit(order, start, end),
  })

  const classCount = types.labels.reduce((most, label) => Math.max(most, label + 1), 0)
  const families = new Splitter(order, classCount)
    .split(0, types.size, { codes: types.labels, stride: 1, offset: 0 })
    .map(({ start, end }) => stretch(start, end))
  while (families.length < limit) {
    const { length } = families
    let room = Math.min(limit - length, Math.ceil(SHARE_IN_A_ROUND * length))
    const needs = Float64Array.from(families, ({ split }) => split?.need ?? 0).sort()
    if (needs[length - 1] === 0) break
    const least = needs[length - room]
    let tied = needs.subarray(length - room).lastIndexOf(least) + 1
    for (let at = 0; at < length && room > 0; at++) {
      const { start, end, split } = families[at]
      if (!split || split.need < least || (split.need === least && tied-- <= 0)) continue
      const middle = part(order.subarray(start, end), spare, types, split) + start
      families[at] = stretch(start, middle)
      families.push(stretch(middle, end))
      room--
    }
  }
  return {
    order,
    starts: Int32Array.from([...families.map(({ start }) => start), types.size]).sort(),
  }
}

/** Moves the members that pass to the front, keeping the order on each side, and counts them. */
function part(
  members: Int32Array,
  spare: Int32Array,
  { vectors, width }: Types,
  split: Split,
): number {
  let [passed, failed] = [0, 0]
  for (let at = 0; at < members.length; at++) {
    const type = members[at]
    if (passes(split, vectors[type * width + split.feature])) members[passed++] = type
    else spare[failed++] = type
  }
  for (let at = 0; at < failed; at++) members[passed + at] = spare[at]
  return passed
}
