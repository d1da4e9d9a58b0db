import { sequenceOf, sequencesOf, type Sequences } from './sequences'
import type { ValueMetric } from './value-metric'

const WORD_BITS = 32

/**
 * δ is the least number of insertions, deletions, substitutions and swaps of neighbours. As in
 * TiMBL, a swap cannot involve the first character of either value.
 */
export class EditDistance implements ValueMetric {
  private readonly spellings: Sequences
  /** For each character, a bit for each place at which the item's value has it. */
  private readonly places: Int32Array
  private own: Int32Array = new Int32Array(0)
  private value = 0

  constructor(
    values: readonly string[],
    readonly size: number,
  ) {
    this.spellings = sequencesOf(values, (characters) => characters)
    this.places = new Int32Array(this.spellings.alphabet)
  }

  aim(value: number): void {
    for (const character of this.own) this.places[character] = 0
    this.value = value
    this.own = sequenceOf(this.spellings, value)
    this.own.forEach((character, place) => (this.places[character] |= 1 << place))
  }

  least(): number {
    return this.value < this.size ? 0 : 1
  }

  to(stored: number): number {
    const { length } = this.own
    if (length > 0 && length <= WORD_BITS) return this.byBits(stored)
    return byTable(this.own, sequenceOf(this.spellings, stored))
  }

  /** `byTable` with a whole column of differences in each word (Myers' method, with Hyyrö's swaps). */
  private byBits(stored: number): number {
    const { starts, symbols } = this.spellings
    const last = this.own.length - 1
    let distance = last + 1
    let down = 0
    let up = -1
    let same = 0
    let before = 0
    for (let at = starts[stored]; at < starts[stored + 1]; at++) {
      const matches = this.places[symbols[at]]
      const swaps = ((~same & matches) << 1) & before & ~3
      same = (((matches & up) + up) ^ up) | matches | down | swaps
      const rises = down | ~(same | up)
      const falls = same & up
      distance += ((rises >>> last) & 1) - ((falls >>> last) & 1)
      down = same & ((rises << 1) | 1)
      up = (falls << 1) | ~(same | (rises << 1) | 1)
      before = at > starts[stored] ? matches : 0
    }
    return distance
  }
}

function byTable(first: Int32Array, second: Int32Array): number {
  let older: number[] = []
  let old = [...second.keys(), second.length]
  for (let i = 1; i <= first.length; i++) {
    const row = [i]
    for (let j = 1; j <= second.length; j++) {
      const isSwap =
        i > 2 && j > 2 && first[i - 1] === second[j - 2] && first[i - 2] === second[j - 1]
      const substitution = old[j - 1] + (first[i - 1] === second[j - 1] ? 0 : 1)
      row.push(
        Math.min(substitution, row[j - 1] + 1, old[j] + 1, isSwap ? older[j - 2] + 1 : Infinity),
      )
    }
    older = old
    old = row
  }
  return old[second.length]
}
