import type { Classifier, SettingsOf } from '../../src/sdk'
import { withCounts } from '../library/exemplars'
import { Searcher } from '../library/search/searcher'
import type { Sink } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import { EPSILON } from '../library/votes'
import { memoriseAsAha } from './aha'
import { blocksOf } from './blocks'
import type { Memory } from './memory'
import { nearestNeighbours } from './nearest'
import { ownQueries } from './queries'
import { Records } from './records'
import type { ib3Settings } from './settings'
import { spaceOf } from './space-of'

/**
 * IB3 (Aha, Kibler and Albert 1991): IB2 with a record of how well each stored instance predicts.
 * Only those that are significantly good classify, and those that are significantly poor are dropped.
 */
export const ib3: Classifier<Memory, SettingsOf<typeof ib3Settings>> = {
  ...nearestNeighbours,

  train(data, settings, context) {
    const { memory, exemplarOf } = memoriseAsAha(data, context)
    const { labels } = memory.exemplars
    const searcher = new Searcher(spaceOf(memory, ownQueries(memory)))
    const { space } = searcher
    const records = new Records(labels, memory.classes.length, settings)

    for (const { rows, stored } of blocksOf(exemplarOf, 0, records.stored, context.progress)) {
      const known = Array.from(rows, () => new Vicinity(records))
      const isKnown = stored.some((exemplar) => records.isAcceptable(exemplar))
      if (isKnown) searcher.search(stored, rows, known)
      const added = new Set<number>()

      rows.forEach((exemplar, at) => {
        records.see(labels[exemplar])

        // 1. Find the nearest acceptable instance or, failing that, take a random one.
        let vicinity = known[at].updated(added)
        space.scan([...added], exemplar, vicinity)
        if (!isKnown || vicinity.bound > known[at].bound) {
          vicinity = new Vicinity(records)
          space.scan(records.list, exemplar, vicinity)
        }
        const guide = vicinity.nearest ?? vicinity.drawn(context.random)

        // 2. All that are at least that near gain an attempt, and are dropped if now poor.
        if (guide)
          for (const other of vicinity.within(guide.distance))
            records.attempt(other, labels[exemplar])

        // 3. Store the newcomer if it would have been classified wrongly.
        if (guide && labels[guide.exemplar] === labels[exemplar]) return
        if (records.store(exemplar)) added.add(exemplar)
      })
    }

    const acceptable = firstNumbers(labels.length).map((exemplar) =>
      records.isAcceptable(exemplar) ? 1 : 0,
    )
    const kept =
      [acceptable, records.stored].find((counts) => counts.includes(1)) ?? memory.exemplars.counts
    if (kept !== acceptable)
      context.note('IB3 found no instance significantly good, so it uses all that it stored.')
    return { ...memory, exemplars: withCounts(memory.exemplars, kept) }
  },
}

interface Found {
  readonly exemplar: number
  readonly distance: number
}

/** The stored exemplars that are no further from a query than the nearest acceptable one. */
class Vicinity implements Sink {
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
