import { Floats, Ints, List, listOf, make, zerosOf } from './heap.as'

/** TiMBL takes two weights, distances or votes as equal when they differ by less than this. */
export const EPSILON = f64.EPSILON

/** Adds up votes for classes. One tally is cleared and used again for each item. */
@unmanaged
export class Tally {
  /** The classes that have had a vote, in the order in which they came. */
  labels: Ints
  size: i32
  /** By class. */
  votes: Floats
  private present: List<u8>

  static make(classCount: i32): Tally {
    const tally = make<Tally>()
    tally.labels = listOf<i32>(classCount)
    tally.votes = listOf<f64>(classCount)
    tally.present = zerosOf<u8>(classCount)
    return tally
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.present[this.labels[at]] = 0
    this.size = 0
  }

  @inline
  add(label: i32, vote: f64): void {
    if (this.present[label] === 1) this.votes[label] += vote
    else {
      this.present[label] = 1
      this.votes[label] = vote
      this.labels[this.size] = label
      this.size++
    }
  }

  top(): f64 {
    let top = 0.0
    for (let at = 0; at < this.size; at++) top = max(top, this.votes[this.labels[at]])
    return top
  }

  /** The class with most votes. A tie goes to the commonest in training, then to the first seen. */
  winner(frequencies: Ints): i32 {
    const top = this.top()
    let best = -1
    for (let at = 0; at < this.size; at++) {
      const label = this.labels[at]
      if (top - this.votes[label] >= EPSILON) continue
      const lead = best < 0 ? 1 : frequencies[label] - frequencies[best]
      if (lead > 0 || (lead === 0 && label < best)) best = label
    }
    return best
  }
}
