import { Selection } from './selection'

/** This many binary digits tell the steps of a doubling apart. */
const STEP_DIGITS = 2
const FIRST_STEP = 2 ** -14
const STEPS = 24 << STEP_DIGITS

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
    if (distance === this.distances[box]) return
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

const single = new Float32Array(1)
const singleBits = new Int32Array(single.buffer)

/** The exponent and first digits of a number in single precision, which rise with it. */
function magnitudeOf(distance: number): number {
  single[0] = distance
  return singleBits[0] >> (23 - STEP_DIGITS)
}

const FIRST_MAGNITUDE = magnitudeOf(FIRST_STEP)

function stepOf(distance: number): number {
  return Math.max(0, Math.min(STEPS - 1, magnitudeOf(distance) - FIRST_MAGNITUDE))
}
