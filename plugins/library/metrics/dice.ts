import { sequenceOf, sequencesOf, type Sequences } from './sequences'
import type { ValueMetric } from './value-metric'

/** δ = 1 − 2·shared / (size + size), over sets of character pairs, or of characters if either value has no pair. */
export class Dice implements ValueMetric {
  private readonly singles: Sets
  private readonly pairs: Sets

  constructor(
    values: readonly string[],
    readonly size: number,
  ) {
    this.singles = new Sets(sequencesOf(values, (characters) => new Set(characters)))
    this.pairs = new Sets(
      sequencesOf(
        values,
        (characters) => new Set(characters.slice(1).map((next, at) => characters[at] + next)),
      ),
    )
  }

  aim(value: number): void {
    this.singles.aim(value)
    this.pairs.aim(value)
  }

  least(): number {
    return 0
  }

  to(stored: number): number {
    return (this.pairs.bothHaveSome(stored) ? this.pairs : this.singles).difference(stored)
  }
}

class Sets {
  /** 1 for each member of the item's set. */
  private readonly marks: Uint8Array
  private own: Int32Array = new Int32Array(0)

  constructor(private readonly members: Sequences) {
    this.marks = new Uint8Array(members.alphabet)
  }

  aim(value: number): void {
    for (const member of this.own) this.marks[member] = 0
    this.own = sequenceOf(this.members, value)
    for (const member of this.own) this.marks[member] = 1
  }

  bothHaveSome(stored: number): boolean {
    return this.own.length > 0 && this.members.starts[stored + 1] > this.members.starts[stored]
  }

  difference(stored: number): number {
    const { starts, symbols } = this.members
    let shared = 0
    for (let at = starts[stored]; at < starts[stored + 1]; at++) shared += this.marks[symbols[at]]
    return 1 - (2 * shared) / (this.own.length + starts[stored + 1] - starts[stored])
  }
}
