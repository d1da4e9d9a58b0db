import { EPSILON } from '../votes'
import { LEEWAY, type Sink } from './space'

/** What a neighbourhood needs to know of the exemplars. */
export interface Members {
  readonly labels: Int32Array
  readonly counts: Int32Array
  /** The distance to each exemplar is divided by this. */
  readonly divisors?: Float64Array
  readonly largestDivisor: number
}

/** How many instances of one class lie at a distance; a linked list. */
export interface ClassCount {
  readonly label: number
  count: number
  readonly next: ClassCount | undefined
}

/** The instances at exactly one distance; a linked list, nearest first. */
export interface Shell {
  readonly distance: number
  classes: ClassCount
  next: Shell | undefined
}

/** Shells are kept this far past the start of the last ring, to see whether its edge is ambiguous. */
const REACH = 2 * EPSILON

/**
 * The k nearest rings of one query, as counts of classes. A ring starts at the nearest shell
 * that is in none yet, and takes the shells within EPSILON of that one. Shells are kept apart
 * until they are read, so the order in which a search finds them cannot matter.
 */
export class Neighbourhood implements Sink {
  bound = Infinity
  nearest: Shell | undefined = undefined
  /** If the rings were grouped in another way: the distance at which each moved exemplar counts. */
  moved: ReadonlyMap<number, number> | undefined = undefined
  /** Where the k-th ring starts. */
  private lastRing = Infinity

  /** @param heldOut An exemplar that has one instance fewer, or −1. */
  constructor(
    private readonly members: Members,
    readonly k: number,
    private readonly heldOut: number,
  ) {}

  offer(exemplar: number, distance: number): void {
    const { labels, counts, divisors } = this.members
    const count = counts[exemplar] - (exemplar === this.heldOut ? 1 : 0)
    if (count > 0)
      this.add(divisors ? distance / divisors[exemplar] : distance, labels[exemplar], count)
  }

  add(distance: number, label: number, count: number): void {
    if (distance - this.lastRing >= REACH) return
    let previous: Shell | undefined
    let shell = this.nearest
    while (shell && shell.distance < distance) {
      previous = shell
      shell = shell.next
    }
    if (shell?.distance === distance) return addTo(shell, label, count)

    const added = { distance, classes: { label, count, next: undefined }, next: shell }
    if (previous) previous.next = added
    else this.nearest = added
    this.trim()
  }

  /**
   * Whether a ring starts within ε of the shell before it, so that they could be grouped in another
   * way. It looks just as far as a neighbourhood of k rings would reach.
   */
  isAmbiguous(k: number): boolean {
    let start = -Infinity
    let previous = -Infinity
    for (let shell = this.nearest; shell; previous = shell.distance, shell = shell.next) {
      if (shell.distance - start < EPSILON) continue
      if (shell.distance - previous < EPSILON) return shell.distance - this.startOf(k) < REACH
      start = shell.distance
    }
    return false
  }

  /** The bound that a neighbourhood of k rings would have come to. */
  boundFor(k: number): number {
    return this.boundAt(this.startOf(k))
  }

  private startOf(ring: number): number {
    let rings = 0
    let start = -Infinity
    for (let shell = this.nearest; shell; shell = shell.next) {
      if (shell.distance - start < EPSILON) continue
      start = shell.distance
      if (++rings === ring) return start
    }
    return Infinity
  }

  /** Drops the shells beyond the k-th ring, and tightens the bound. */
  private trim(): void {
    let rings = 0
    let start = -Infinity
    for (let shell = this.nearest; shell; shell = shell.next) {
      if (rings < this.k && shell.distance - start >= EPSILON) {
        start = shell.distance
        rings++
      }
      if (rings === this.k && shell.next && shell.next.distance - start >= REACH)
        shell.next = undefined
    }
    if (rings < this.k) return
    this.lastRing = start
    this.bound = this.boundAt(start)
  }

  private boundAt(lastRing: number): number {
    return (lastRing + REACH) * this.members.largestDivisor * LEEWAY
  }
}

function addTo(shell: Shell, label: number, count: number): void {
  let entry: ClassCount | undefined = shell.classes
  while (entry && entry.label !== label) entry = entry.next
  if (entry) entry.count += count
  else shell.classes = { label, count, next: shell.classes }
}
