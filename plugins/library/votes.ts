import type { Prediction } from '../../src/sdk'
import { sortStart } from './splitter'

/** TiMBL takes two weights, distances or votes as equal when they differ by less than this. */
export const EPSILON = Number.EPSILON

/** How often each code occurs. */
export function countCodes(codes: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size)
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++
  return counts
}

/** Adds up votes for classes. One tally is cleared and used again for each item. */
export class Tally {
  private readonly votes: Float64Array
  private readonly present: Uint8Array
  private readonly labels: Int32Array
  private size = 0

  /** @param frequencies How often each class occurs in training, which settles ties. */
  constructor(private readonly frequencies: Int32Array) {
    this.votes = new Float64Array(frequencies.length)
    this.present = new Uint8Array(frequencies.length)
    this.labels = new Int32Array(frequencies.length)
  }

  clear(): void {
    for (let at = 0; at < this.size; at++) this.present[this.labels[at]] = 0
    this.size = 0
  }

  add(label: number, vote: number): void {
    if (this.present[label] === 1) {
      this.votes[label] += vote
      return
    }
    this.present[label] = 1
    this.votes[label] = vote
    this.labels[this.size++] = label
  }

  /** The classes and their votes, in turn. */
  entries(): number[] {
    const entries: number[] = []
    for (let at = 0; at < this.size; at++)
      entries.push(this.labels[at], this.votes[this.labels[at]])
    return entries
  }

  /** The class with most votes. A tie goes to the commonest in training, then to the first seen. */
  winner(): number {
    const { frequencies, labels, votes } = this
    const top = this.top()
    let best = -1
    for (let at = 0; at < this.size; at++) {
      const label = labels[at]
      if (top - votes[label] >= EPSILON) continue
      const lead = best < 0 ? 1 : frequencies[label] - frequencies[best]
      if (lead > 0 || (lead === 0 && label < best)) best = label
    }
    return best
  }

  /** The winner, with each class's share of the votes in the order of the classes. */
  prediction(): Prediction {
    const { labels, size, votes } = this
    if (size === 1) return { label: labels[0], distribution: [[labels[0], 1]] }
    sortStart(labels, size)
    let sum = 0
    for (let at = 0; at < size; at++) sum += votes[labels[at]]
    const distribution: [number, number][] = []
    for (let at = 0; at < size; at++) {
      distribution.push([labels[at], sum > 0 ? votes[labels[at]] / sum : 1 / size])
    }
    return { label: this.winner(), distribution }
  }

  private top(): number {
    let top = 0
    for (let at = 0; at < this.size; at++) top = Math.max(top, this.votes[this.labels[at]])
    return top
  }
}

/** The commonest class, with each class's share. Of equally common ones, the first seen. */
export function commonest(frequencies: Int32Array): Prediction {
  const tally = new Tally(frequencies)
  frequencies.forEach((count, label) => tally.add(label, count))
  return tally.prediction()
}
