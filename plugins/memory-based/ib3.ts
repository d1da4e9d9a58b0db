import type { Classifier, SettingsOf } from '../../src/sdk'
import { Searcher } from '../library/search/searcher'
import { firstNumbers } from '../library/splitter'
import { memoriseAsAha } from './aha'
import { blocksOf, inOrder } from './blocks'
import { keeping, type Memory } from './memory'
import { nearestNeighbours } from './nearest'
import { ownQueries } from './queries'
import { Records } from './records'
import type { ib3Settings } from './settings'
import { spaceOf } from './space-of'
import { Vicinity } from './vicinity'

/**
 * IB3 (Aha, Kibler and Albert 1991): IB2 with a record of how well each stored instance predicts.
 * Only those that are significantly good classify, and those that are significantly poor are dropped.
 */
export const ib3: Classifier<Memory, SettingsOf<typeof ib3Settings>> = {
  ...nearestNeighbours,

  train(data, settings, context) {
    const { memory, exemplarOf } = memoriseAsAha(data, settings, context)
    const { labels } = memory.exemplars
    const searcher = new Searcher(spaceOf(memory, ownQueries(memory)))
    const { space } = searcher
    const records = new Records(labels, memory.classes.length, settings)

    const met = inOrder(exemplarOf, settings.rowOrder, context.random)
    for (const { rows, stored } of blocksOf(met, 0, records.stored, context.progress)) {
      const known = Array.from(rows, () => new Vicinity(records))
      const isKnown = stored.some((exemplar) => records.isAcceptable(exemplar))
      if (isKnown) searcher.search(stored, rows, known)
      const added = new Set<number>()

      rows.forEach((exemplar, at) => {
        records.see(labels[exemplar])

        // 1. Find the nearest acceptable instance or, failing that, take a random one.
        let vicinity = known[at].updated(added)
        const query = Int32Array.of(exemplar)
        space.scan(new Int32Array([...added]), query, [vicinity])
        if (!isKnown || vicinity.bound > known[at].bound) {
          vicinity = new Vicinity(records)
          space.scan(new Int32Array(records.list), query, [vicinity])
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
    return keeping(memory, kept)
  },
}
