import type { Instances } from '../instances'
import { BoxIndex } from '../search/box-index'
import { Selection } from '../search/selection'
import { Ranking, Rings, type Ring } from '../search/sinks'

/** Finds the relatives of instance types, and keeps track of which are in a family already. */
export class Kin {
  private readonly index: BoxIndex
  private free: Selection
  /** The distance from each type to its nearest enemy, or −1 until it is needed. */
  private readonly radii: Float64Array
  /** The distance to each type is multiplied by this. */
  penalties?: Float64Array

  /** @param areAllBoundaries Whether an enemy that is in a family still stops another family. */
  constructor(
    readonly instances: Instances,
    private readonly areAllBoundaries: boolean,
  ) {
    this.index = new BoxIndex(instances.space, instances.points)
    this.free = new Selection(instances.size)
    this.radii = new Float64Array(instances.size).fill(-1)
  }

  freeAll(): void {
    this.free = new Selection(this.instances.size)
  }

  isFree(type: number): boolean {
    return this.free.has(type)
  }

  claim(type: number): void {
    this.free.delete(type)
  }

  /** The free types of a seed's class that are no further than its nearest enemy. */
  friendsOf(seed: number, mostRings: number): Ring[] {
    const { instances, index, radii, penalties } = this
    const point = instances.points[seed]
    const label = instances.labels[seed]
    if (radii[seed] < 0 || !this.areAllBoundaries) {
      const among = instances.enemies(label, this.areAllBoundaries ? undefined : this.free)
      const nearest = new Ranking(1, instances.earlier)
      radii[seed] = index.search(point, nearest, { among, penalties }).bound
    }
    const among = instances.friends(label, this.free)
    return index.search(point, new Rings(mostRings, radii[seed]), { among, penalties }).rings
  }

  /**
   * Class-prediction strength: how often a type has the class of the instances whose nearest
   * neighbour it is, with one success added.
   */
  strengths(): Float64Array {
    const { size, points, labels, counts } = this.instances
    const uses = new Float64Array(size).fill(1)
    const correct = new Float64Array(size).fill(1)
    const among = new Selection(size)
    for (let type = 0; type < size; type++) {
      if (counts[type] === 1) among.delete(type)
      const [ring] = this.index.search(points[type], new Rings(1), { among }).rings
      among.add(type)
      for (const neighbour of ring?.boxes ?? []) {
        uses[neighbour] += counts[type]
        if (labels[neighbour] === labels[type]) correct[neighbour] += counts[type]
      }
    }
    return correct.map((count, type) => count / uses[type])
  }
}
