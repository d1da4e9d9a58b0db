import { countBelow } from '../../library/count-below'
import type { RowIndex } from '../row-index'
import { rowsWhereAll, type Term } from '../terms'
import type { Training } from '../training'

/** A row's part is a bit, so that several can be asked for at once. */
export const GROWING = 1
export const PRUNING = 2
/** A rule covers it. */
const TAKEN = 4
export const ALL = GROWING | PRUNING | TAKEN

/** One random number gives this many choices among three. */
const CHOICES_IN_A_DRAW = 18

/**
 * The rows that the rules for a class have yet to cover, in a part for growing the next rule and a
 * part for pruning it. A part is only marked, since a rule needs few of its rows.
 */
export class Remainder {
  /** The part of each training row, or 0 if it was never among the rows. */
  readonly parts: Uint8Array
  /** The parts before any row is set aside. */
  private readonly undivided: Uint8Array
  /** The rows of the class, and the others, in ascending order. */
  private own: Int32Array
  private others: Int32Array
  private othersWeight = 0
  /** The weight of the growing rows of other classes. */
  growingOthers = 0

  constructor(
    private readonly training: Training,
    readonly index: RowIndex,
    readonly label: number,
    private readonly rows: Int32Array,
  ) {
    const { labels, weights } = training
    const undivided = (this.undivided = new Uint8Array(labels.length))
    const own: number[] = []
    const others = new Int32Array(rows.length)
    let weight = 0
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]
      undivided[row] = GROWING
      if (labels[row] === label) own.push(row)
      else {
        others[at - own.length] = row
        weight += weights[row]
      }
    }
    this.own = new Int32Array(own)
    this.others = others.subarray(0, rows.length - own.length)
    this.othersWeight = weight
    this.parts = undivided.slice()
  }

  get size(): number {
    return this.own.length + this.others.length
  }

  /** Takes out those of some ascending rows that are still here. */
  remove(rows: Int32Array): void {
    const { undivided, label } = this
    const { labels, weights } = this.training
    const [own, others]: number[][] = [[], []]
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]
      if (undivided[row] !== GROWING) continue
      undivided[row] = TAKEN
      if (labels[row] === label) own.push(row)
      else {
        others.push(row)
        this.othersWeight -= weights[row]
      }
    }
    this.own = without(this.own, own)
    this.others = without(this.others, others)
  }

  /** Sets aside for pruning a random one of every three rows of the class, and of every three others. */
  setAside(random: () => number): void {
    const { parts, own, others } = this
    const { weights, isWeighted } = this.training
    const choices = choicesOf(Math.floor(own.length / 3) + Math.floor(others.length / 3), random)
    parts.set(this.undivided)
    let aside = 0
    // The threes of both lists take their choices in the order of their last rows.
    for (let ownAt = 0, otherAt = 0, next = 0; ; ownAt += 3) {
      const isLast = ownAt + 2 >= own.length
      const until = isLast ? parts.length : own[ownAt + 2]
      for (; otherAt + 2 < others.length && others[otherAt + 2] < until; otherAt += 3) {
        const row = others[otherAt + choices[next++]]
        parts[row] = PRUNING
        aside += isWeighted ? weights[row] : 1
      }
      if (isLast) break
      parts[own[ownAt + choices[next++]]] = PRUNING
    }
    this.growingOthers = this.othersWeight - aside
  }

  /** The growing rows of the class. */
  positives(): Int32Array {
    return this.inParts(this.own, GROWING)
  }

  /** Whether any growing row is of another class. Of every three, two are. */
  hasNegatives(): boolean {
    return this.others.length > 0
  }

  /** The rows of some parts in which all the terms hold, in ascending order. */
  rowsWhere(terms: readonly Term[], parts: number): Int32Array {
    const { training } = this
    const rows = this.index.narrowest(this.rows, terms)
    const others =
      rows === this.rows
        ? terms
        : terms.filter((term) => this.index.narrowest(this.rows, [term]) !== rows)
    return this.inParts(rowsWhereAll(training, rows, others), parts)
  }

  private inParts(rows: Int32Array, wanted: number): Int32Array {
    const { parts } = this
    if (kept.length < rows.length) kept = new Int32Array(rows.length)
    const found = kept
    let size = 0
    for (let at = 0; at < rows.length; at++) {
      found[size] = rows[at]
      size += +((parts[rows[at]] & wanted) !== 0)
    }
    return found.slice(0, size)
  }
}

/** Working space. */
let kept = new Int32Array(0)
let drawn = new Uint8Array(0)

/** At least so many random numbers from 0 to 2. They last until the next call. */
function choicesOf(count: number, random: () => number): Uint8Array {
  if (drawn.length < count + CHOICES_IN_A_DRAW) drawn = new Uint8Array(count + CHOICES_IN_A_DRAW)
  const choices = drawn
  for (let at = 0; at < count;) {
    let draw = (random() * 3 ** CHOICES_IN_A_DRAW) | 0
    for (const end = at + CHOICES_IN_A_DRAW; at < end; at++) {
      const rest = (draw / 3) | 0
      choices[at] = draw - 3 * rest
      draw = rest
    }
  }
  return choices
}

/** Closes up an ascending list over some of its members. */
function without(list: Int32Array, members: readonly number[]): Int32Array {
  const places = members.map((member) => countBelow(member, list))
  places.forEach((place, gone) =>
    list.copyWithin(place - gone, place + 1, places[gone + 1] ?? list.length),
  )
  return list.subarray(0, list.length - members.length)
}
