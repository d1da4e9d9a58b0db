// δ is the least number of insertions, deletions, substitutions and swaps of neighbours. As in
// TiMBL, a swap cannot involve the first character of either value.
import { fitList, Ints, listOf, makeRoom, Room, zerosOf } from './heap.as'
import { Kind, makeMetric, Metric } from './metric-state.as'
import { Splitter } from './splitter.as'

const WORD_BITS = 32

@unmanaged
export class EditDistance extends Metric {
  /** Value v is spelled by the symbols from `starts[v]` up to `starts[v + 1]`. */
  starts: Ints
  symbols: Ints
  /** For each character, a bit for each place at which the item's value has it. */
  places: Ints
  room: Room
  /** The stored values, from the shortest spelling to the longest. */
  byLength: Ints
}

export function makeEditDistance(
  size: i32,
  valueCount: i32,
  starts: Ints,
  symbols: Ints,
  alphabet: i32,
): Metric {
  const metric = makeMetric<EditDistance>(Kind.EditDistance, size, valueCount)
  metric.floor = 1
  metric.starts = starts
  metric.symbols = symbols
  metric.places = zerosOf<i32>(alphabet)
  metric.room = makeRoom()
  return metric
}

/** A code beyond the values is spelled by nothing. */
function spellingOf(metric: EditDistance, value: i32): Ints {
  return metric.symbols.from(metric.starts[min(value, metric.lastKey)])
}

function lengthOf(metric: EditDistance, value: i32): i32 {
  return value < metric.lastKey ? metric.starts[value + 1] - metric.starts[value] : 0
}

export function aimEditDistance(metric: EditDistance, before: i32): f64 {
  const old = spellingOf(metric, before)
  for (let at = lengthOf(metric, before) - 1; at >= 0; at--) metric.places[old[at]] = 0
  const own = spellingOf(metric, metric.value)
  for (let at = lengthOf(metric, metric.value) - 1; at >= 0; at--) metric.places[own[at]] |= 1 << at
  return metric.value < metric.size ? 0 : 1
}

export function editsTo(metric: EditDistance, stored: i32): f64 {
  const length = lengthOf(metric, metric.value)
  const other = spellingOf(metric, stored)
  const otherLength = lengthOf(metric, stored)
  if (length > 0 && length <= WORD_BITS)
    return i32x4.extract_lane(
      byBits(metric.places, length, other, other, other, other, otherLength),
      0,
    )
  return byTable(spellingOf(metric, metric.value), length, other, otherLength, metric.room)
}

/** Works out the whole row, four values of one length at a time, if the item's fits in a word. */
export function fillEdits(metric: EditDistance): void {
  const length = lengthOf(metric, metric.value)
  if (length === 0 || length > WORD_BITS) return
  if (!metric.byLength.exists) sortByLength(metric)
  const values = metric.byLength
  const row = metric.row
  for (let at = 0; at < metric.size;) {
    const a = values[at]
    const otherLength = lengthOf(metric, a)
    const areFour = at + 3 < metric.size && lengthOf(metric, values[at + 3]) === otherLength
    const b = areFour ? values[at + 1] : a
    const c = areFour ? values[at + 2] : a
    const d = areFour ? values[at + 3] : a
    const distances = byBits(
      metric.places,
      length,
      spellingOf(metric, a),
      spellingOf(metric, b),
      spellingOf(metric, c),
      spellingOf(metric, d),
      otherLength,
    )
    row[a] = i32x4.extract_lane(distances, 0)
    row[b] = i32x4.extract_lane(distances, 1)
    row[c] = i32x4.extract_lane(distances, 2)
    row[d] = i32x4.extract_lane(distances, 3)
    at += areFour ? 4 : 1
  }
}

function sortByLength(metric: EditDistance): void {
  let longest = 0
  for (let value = 0; value < metric.size; value++) longest = max(longest, lengthOf(metric, value))
  const splitter = Splitter.make(longest + 1)
  metric.byLength = listOf<i32>(metric.size)
  splitter.take(metric.byLength, metric.size)
  for (let value = 0; value < metric.size; value++) {
    metric.byLength[value] = value
    splitter.keys[value] = lengthOf(metric, value)
  }
  splitter.split(0, metric.size)
}

/**
 * `byTable` with a whole column of differences in each word (Myers' method, with Hyyrö's swaps),
 * for four spellings of one length.
 */
function byBits(
  places: Ints,
  length: i32,
  a: Ints,
  b: Ints,
  c: Ints,
  d: Ints,
  otherLength: i32,
): v128 {
  const one = i32x4.splat(1)
  const late = i32x4.splat(~3)
  let distance = i32x4.splat(length)
  let down = i32x4.splat(0)
  let up = i32x4.splat(-1)
  let same = down
  let before = down
  for (let at = 0; at < otherLength; at++) {
    const matches = i32x4(places[a[at]], places[b[at]], places[c[at]], places[d[at]])
    const swaps = v128.and(i32x4.shl(v128.andnot(matches, same), 1), before)
    const carried = v128.xor(i32x4.add(v128.and(matches, up), up), up)
    same = v128.or(v128.or(carried, matches), v128.or(down, swaps))
    const rises = v128.or(down, v128.not(v128.or(same, up)))
    const falls = v128.and(same, up)
    distance = i32x4.add(distance, v128.and(i32x4.shr_u(rises, length - 1), one))
    distance = i32x4.sub(distance, v128.and(i32x4.shr_u(falls, length - 1), one))
    const risen = v128.or(i32x4.shl(rises, 1), one)
    down = v128.and(same, risen)
    up = v128.or(i32x4.shl(falls, 1), v128.not(v128.or(same, risen)))
    if (at > 0) before = v128.and(matches, late)
  }
  return distance
}

function byTable(first: Ints, height: i32, second: Ints, width: i32, room: Room): i32 {
  let older = fitList<i32>(room, 3 * (width + 1))
  let old = older.from(width + 1)
  let row = old.from(width + 1)
  for (let j = 0; j <= width; j++) old[j] = j
  for (let i = 1; i <= height; i++) {
    row[0] = i
    for (let j = 1; j <= width; j++) {
      const isSwap =
        i > 2 && j > 2 && first[i - 1] === second[j - 2] && first[i - 2] === second[j - 1]
      const substitution = old[j - 1] + i32(first[i - 1] !== second[j - 1])
      const least = min(substitution, min(row[j - 1], old[j]) + 1)
      row[j] = isSwap ? min(least, older[j - 2] + 1) : least
    }
    const free = older
    older = old
    old = row
    row = free
  }
  return old[width]
}
