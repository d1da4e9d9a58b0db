import type { Found, Sink } from '../library/search/space'
import { EPSILON } from '../library/votes'
import type { Records } from './records'

/** The stored exemplars that are no further from a query than the nearest acceptable one. */
export class Vicinity implements Sink {
  bound = Infinity
  /** Of equally near acceptable exemplars, the first in the data. */
  nearest: Found | undefined = undefined
  private found: Found[] = []

  constructor(private readonly records: Records) {}

  offer(exemplar: number, distance: number): void {
    if (this.records.stored[exemplar] === 0 || distance > this.bound) return
    const { nearest } = this
    const offered = { exemplar, distance }
    this.found.push(offered)
    const isNearer =
      !nearest ||
      distance < nearest.distance ||
      (distance === nearest.distance && exemplar < nearest.exemplar)
    if (!isNearer || !this.records.isAcceptable(exemplar)) return
    this.nearest = offered
    if (distance + EPSILON === this.bound) return
    this.bound = distance + EPSILON
    this.found = this.found.filter((other) => other.distance <= this.bound)
  }

  /** The same exemplars, apart from some, judged by their records as they are now. */
  updated(except: ReadonlySet<number>): Vicinity {
    const vicinity = new Vicinity(this.records)
    for (const { exemplar, distance } of this.found)
      if (!except.has(exemplar)) vicinity.offer(exemplar, distance)
    return vicinity
  }

  drawn(random: () => number): Found | undefined {
    return this.found.sort((a, b) => a.exemplar - b.exemplar)[
      Math.floor(random() * this.found.length)
    ]
  }

  within(radius: number): number[] {
    return this.found
      .filter(({ distance }) => distance <= radius + EPSILON)
      .map(({ exemplar }) => exemplar)
  }
}
