import { Selection } from './selection'

const STEPS_PER_DOUBLING = 4
const FIRST_STEP = 2 ** -14
const STEPS = 24 * STEPS_PER_DOUBLING

/** For each box, how far off a query may be and still concern it. A reach can only shrink. */
export class Reaches {
  readonly distances: Float64Array
  /** For each step on a scale of distances, the boxes whose reach is at that step or beyond. */
  private readonly reaching: Selection[]

  /** Every reach starts without limit. */
  constructor(size: number) {
    this.distances = new Float64Array(size).fill(Infinity)
    this.reaching = Array.from({ length: STEPS }, () => new Selection(size))
  }

  shrink(box: number, distance: number): void {
    const last = stepOf(distance)
    for (let step = stepOf(this.distances[box]); step > last; step--)
      this.reaching[step].delete(box)
    this.distances[box] = distance
  }

  /** All boxes that reach this far, and a few that nearly do. */
  asFarAs(distance: number): Selection {
    return this.reaching[stepOf(distance)]
  }
}

function stepOf(distance: number): number {
  const step = Math.ceil(STEPS_PER_DOUBLING * Math.log2(distance / FIRST_STEP))
  return Math.max(0, Math.min(STEPS - 1, step)) | 0
}
