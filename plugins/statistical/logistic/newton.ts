/** A smooth convex function, with a point at which it stands and a direction from there. */
export interface Objective {
  /** Goes some lengths of the direction further, and gives the value there. */
  move(lengths: number): number
  /** The largest of the slopes where it stands. */
  steepest(): number
  /** Takes Newton's direction from where it stands, and gives the slope along it. */
  turn(): number
}

export interface Minimum {
  readonly value: number
  readonly steps: number
  /** Whether every slope is within the tolerance. */
  readonly converged: boolean
}

const MOST_STEPS = 200
const MOST_HALVINGS = 30
/** A rise of this share of the value may be rounding. */
const ROUNDING = 1e-12

/** Newton's method, with a step that halves until it descends. It leaves the objective at the minimum. */
export function minimise(
  objective: Objective,
  tolerance: number,
  progress: (share: number) => void,
): Minimum {
  let value = objective.move(0)
  const firstSlope = objective.steepest()
  let [slope, steps, done] = [firstSlope, 0, 0]
  while (steps < MOST_STEPS && slope > tolerance) {
    const lower = descend(objective, value)
    if (lower === undefined) break
    value = lower
    slope = objective.steepest()
    steps++
    const share = Math.log(firstSlope / slope) / Math.log(firstSlope / tolerance)
    progress((done = Math.min(1, Math.max(done, share))))
  }
  return { value, steps, converged: slope <= tolerance }
}

/** Gives the lower value, or else goes back to where it was. */
function descend(objective: Objective, value: number): number | undefined {
  const slope = objective.turn()
  if (!(slope < 0)) return undefined
  let gone = 0
  for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    const length = 2 ** -halvings
    const reached = objective.move(length - gone)
    if (reached <= value * (1 + ROUNDING) + 0.01 * length * slope) return reached
    gone = length
  }
  objective.move(-gone)
}
