import { meritOfSize } from './precedence'
import { BoxIndex } from './search/box-index'
import { Ranking, Rings } from './search/sinks'
import type { BoxSpace } from './space/box-space'
import type { Box } from './space/sides'

export interface Exemplar {
  box: Box
  readonly label: number
  readonly seed: number
  merit: number
  members: number
  uses: number
  correct: number
}

/** Squared, as distances are. */
export function penaltyOf({ uses, correct }: Exemplar): number {
  return (uses / correct) ** 2
}

/** The boxes so far, with their records. */
export class Memory {
  readonly exemplars: Exemplar[] = []
  scales: BoxSpace['scales']
  private readonly index: BoxIndex
  private readonly penalties?: Float64Array

  constructor(
    private readonly space: BoxSpace,
    capacity: number,
    strength: boolean,
  ) {
    this.index = new BoxIndex(space, [], capacity)
    this.scales = space.scales
    if (strength) this.penalties = new Float64Array(capacity).fill(1)
  }

  store(box: Box, label: number, seed: number): void {
    this.index.put(this.exemplars.length, box)
    this.exemplars.push({ box, label, seed, merit: 1, members: 1, uses: 1, correct: 1 })
  }

  /** Of equally near boxes the smaller comes first, and then the older. */
  nearest(point: Box, count: number): number[] {
    const { exemplars, scales, penalties } = this
    const ranking = new Ranking(count, (a, b) => exemplars[b].merit - exemplars[a].merit || a - b)
    return this.index.search(point, ranking, { scales, penalties }).boxes
  }

  /** The boxes that are at no distance from a point. */
  around(point: Box): number[] {
    return this.index.search(point, new Rings(1, 0), { scales: this.scales }).rings[0]?.boxes ?? []
  }

  /** Records whether a box has an instance's class and, if so, stretches it over the instance. */
  offer(place: number, point: Box, label: number): boolean {
    const exemplar = this.exemplars[place]
    exemplar.uses++
    if (exemplar.label === label) {
      exemplar.correct++
      exemplar.members++
      if (!this.space.holds(exemplar.box, point)) this.stretch(place, point)
    }
    if (this.penalties) this.penalties[place] = penaltyOf(exemplar)
    return exemplar.label === label
  }

  private stretch(place: number, point: Box): void {
    const exemplar = this.exemplars[place]
    exemplar.box = this.space.join(exemplar.box, point)
    exemplar.merit = meritOfSize(this.space.sizeOf(exemplar.box))
    this.index.put(place, exemplar.box)
  }
}
