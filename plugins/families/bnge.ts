import type { Classifier, Context, SettingsOf } from '../../src/sdk'
import { enlarged } from '../library/enlarged'
import { basisOfBoxes, listOfBoxes, orderedBoxes, type Boxes, type Grown } from './boxes'
import { Pooled } from './hapaxes'
import { Instances } from './instances'
import { rated } from './precedence'
import { BoxIndex } from './search/box-index'
import { Selection } from './search/selection'
import { Contact, Ranking } from './search/sinks'
import type { bngeSettings } from './settings'

/** BNGE (Wettschereck and Dietterich 1995): boxes merge unless two classes would then overlap. */
export const bnge: Classifier<Boxes, SettingsOf<typeof bngeSettings>> = {
  ...orderedBoxes,

  train(data, settings, context) {
    const basis = basisOfBoxes(data, settings, context)
    const pooled = new Pooled(basis, data)
    const instances = new Instances(pooled.geometry, pooled.data)
    const merged = mergeBoxes(instances, settings.partners, context)
    return listOfBoxes(basis, pooled, rated(merged, settings.ties, pooled), settings.ties)
  },
}

/** Starts with a box for each instance type. A box that merges gets another turn, after the rest. */
function mergeBoxes(
  instances: Instances,
  partners: number,
  context: Context,
): Omit<Grown, 'merit'>[] {
  const { space, labels, size, asSeen } = instances
  const index = new BoxIndex(space, instances)
  const alive = new Selection(size)
  const members = instances.counts.slice()
  // Boxes overlap only if they meet on every feature, even one that has no weight.
  const scales = space.scalesFor(Array.from(space.scales.factors, (factor) => 1 + factor))

  // Each merger leaves one box fewer, so there are fewer of them than types.
  const queue = enlarged(asSeen, 2 * size)
  for (let turn = 0, end = size; turn < end; turn++) {
    const place = queue[turn]
    if (turn % 64 === 0) context.progress(turn / (2 * size))
    if (!alive.has(place)) continue
    const box = index.boxAt(place)
    const friends = instances.friends(labels[place], alive)
    friends.delete(place)
    const nearest = new Ranking(partners, instances.earlier)
    index.search(box, nearest, { among: friends })

    const among = instances.enemies(labels[place], alive)
    for (const partner of nearest.boxes) {
      const joined = space.join(box, index.boxAt(partner))
      if (index.search(joined, new Contact(), { among, scales }).found) continue
      index.put(place, joined)
      alive.delete(partner)
      members[place] += members[partner]
      queue[end++] = place
      break
    }
  }
  const firstRows = instances.firstRows()
  return [...asSeen.filter((place) => alive.has(place))].map((place) => ({
    box: index.boxAt(place),
    label: labels[place],
    seed: firstRows[place],
    members: members[place],
  }))
}
