// δ is the least number of insertions, deletions, substitutions and swaps of neighbours. As in
// TiMBL, a swap cannot involve the first character of either value.
import { fitList, Ints, makeRoom, Room, zerosOf } from './heap.as'
import { Kind, makeMetric, Metric } from './metric-state.as'

const WORD_BITS = 32

@unmanaged
export class EditDistance extends Metric {
  /** Value v is spelled by the symbols from `starts[v]` up to `starts[v + 1]`. */
  starts: Ints
  symbols: Ints
  /** For each character, a bit for each place at which the item's value has it. */
  places: Ints
  room: Room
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
  if (length > 0 && length <= WORD_BITS) return byBits(metric.places, length, other, otherLength)
  return byTable(spellingOf(metric, metric.value), length, other, otherLength, metric.room)
}

/** `byTable` with a whole column of differences in each word (Myers' method, with Hyyrö's swaps). */
function byBits(places: Ints, length: i32, other: Ints, otherLength: i32): i32 {
  const last = length - 1
  let distance = length
  let down = 0
  let up = -1
  let same = 0
  let before = 0
  for (let at = 0; at < otherLength; at++) {
    const matches = places[other[at]]
    const swaps = ((~same & matches) << 1) & before & ~3
    same = (((matches & up) + up) ^ up) | matches | down | swaps
    const rises = down | ~(same | up)
    const falls = same & up
    distance += ((rises >>> last) & 1) - ((falls >>> last) & 1)
    down = same & ((rises << 1) | 1)
    up = (falls << 1) | ~(same | (rises << 1) | 1)
    before = at > 0 ? matches : 0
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
