import type { Classifier, Context, SettingsOf } from '../../src/sdk'
import { smallestBox } from './boxes'
import { Instances } from './instances'
import {
  columnsOf,
  figure,
  inPrecedence,
  meritOfSize,
  statisticsWithNumbers,
  type Entry,
  type OrderedModel,
} from './model'
import { BoxIndex } from './search/box-index'
import { Selection } from './search/selection'
import { Contact, Ranking } from './search/sinks'
import type { bngeSettings } from './settings'

/** BNGE (Wettschereck and Dietterich 1995): boxes merge unless two classes would then overlap. */
export const bnge: Classifier<OrderedModel, SettingsOf<typeof bngeSettings>> = {
  ...smallestBox,

  train(data, settings, context) {
    const statistics = statisticsWithNumbers(data, 'overlap', settings, context)
    const basis = { ...statistics, squared: true, missingGap: 1 }
    const merged = mergeBoxes(new Instances(basis, data), settings.partners, context)
    const entries = inPrecedence(merged, statistics)
    const figures = { Members: figure(entries, ({ members }) => members) }
    return { ...basis, ...columnsOf(entries), figures }
  },
}

/** Starts with a box for each instance type. A box that merges gets another turn, after the rest. */
function mergeBoxes(
  instances: Instances,
  partners: number,
  context: Context,
): (Entry & { readonly members: number })[] {
  const { space, labels, size, asSeen } = instances
  const index = new BoxIndex(space, instances.points)
  const { boxes } = index
  const alive = new Selection(size)
  const members = instances.counts.slice()
  // Boxes overlap only if they meet on every feature, even one that has no weight.
  const scales = space.scalesFor(Array.from(space.scales.factors, (factor) => 1 + factor))

  const queue = [...asSeen]
  for (const [turn, place] of queue.entries()) {
    if (turn % 64 === 0) context.progress(turn / (2 * size))
    if (!alive.has(place)) continue
    const friends = instances.friends(labels[place], alive)
    friends.delete(place)
    const nearest = new Ranking(partners, instances.earlier)
    index.search(boxes[place], nearest, { among: friends })

    const among = instances.enemies(labels[place], alive)
    for (const partner of nearest.boxes) {
      const joined = space.join(boxes[place], boxes[partner])
      if (index.search(joined, new Contact(), { among, scales }).found) continue
      index.put(place, joined)
      alive.delete(partner)
      members[place] += members[partner]
      queue.push(place)
      break
    }
  }
  return [...asSeen]
    .filter((place) => alive.has(place))
    .map((place) => ({
      box: boxes[place],
      label: labels[place],
      merit: meritOfSize(space.sizeOf(boxes[place])),
      members: members[place],
    }))
}
