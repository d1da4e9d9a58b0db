import type { Classifier, Prediction, SettingsOf } from '../../src/sdk'
import { memoriseAsAha } from './aha'
import { blocksOf, inOrder } from './blocks'
import { keeping, memorise, type Memory } from './memory'
import { nearestNeighbours } from './nearest'
import { ownQueries } from './queries'
import { Recall } from './recall'
import type { ib2Settings } from './settings'

const PUBLISHED_NUMBERS = { timbl: 'labels', aha: 'amounts' } as const

/** IB2 (Aha, Kibler and Albert 1991): one pass that stores only the instances that it gets wrong. */
export const ib2: Classifier<Memory, SettingsOf<typeof ib2Settings>> = {
  ...nearestNeighbours,

  train(data, given, context) {
    const numbers = given.numbers === 'published' ? PUBLISHED_NUMBERS[given.variant] : given.numbers
    const settings = { ...given, numbers }
    const { memory: whole, exemplarOf } =
      settings.variant === 'aha'
        ? memoriseAsAha(data, settings, context)
        : memorise(data, settings, context)
    const memory = { ...whole, rules: { ...whole.rules, groupsAsMet: false } }
    const { labels, size } = memory.exemplars
    const kept = new Int32Array(size)
    const recall = new Recall(
      { ...memory, exemplars: { ...memory.exemplars, counts: kept } },
      ownQueries(memory),
      context,
    )
    const { space, members, neighbourhoods } = recall.finder
    const { kernel } = neighbourhoods

    const predictions = new Array<Prediction>(size)
    const met = inOrder(exemplarOf, settings.rowOrder, context.random)
    for (const exemplar of met.subarray(0, settings.bootstrap)) kept[exemplar]++
    for (const { rows, stored } of blocksOf(met, settings.bootstrap, kept, context.progress)) {
      const found = recall.finder.among(stored)(rows, memory.rules.k + 1)
      const added: number[] = []
      rows.forEach((exemplar, at) => {
        space.aim(exemplar)
        for (const other of added)
          kernel.add(
            found[at],
            space.distanceTo(other, kernel.boundOf(found[at])),
            labels[other],
            1,
          )

        recall.decide(predictions, rows.subarray(at, at + 1), (asked) =>
          found.subarray(at, at + asked.length),
        )
        if (predictions[exemplar].label === labels[exemplar]) return
        kept[exemplar]++
        neighbourhoods.recount(members, exemplar)
        added.push(exemplar)
      })
    }
    return keeping(memory, kept)
  },
}
