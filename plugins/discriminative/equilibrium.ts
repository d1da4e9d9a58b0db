// The equilibrium of the Rescorla-Wagner rule (Danks 2003) solves C w = o for each class, where C
// counts how often two cues occur together, and o how often each occurs with the class. That is
// least squares. Cues are always redundant, so there are many solutions. Conjugate gradients from 0
// find the shortest, which is the one that learning from 0 tends to, and the pseudo-inverse's.
// A preconditioner would be quicker, but would find another.
import { startKernel, type Kernel } from '../../src/sdk/kernel'
import { coOccurrences, type Lines } from './co-occurrence'
import code from './kernels/equilibrium.as.ts?kernel'
import type { Experience } from './model'

/** The residual at which to stop, as a share of the first. */
const TOLERANCE = 1e-10
const MOST_STEPS = 20_000
/** For one step of all classes. A thousand such steps take several minutes. */
const MOST_PRODUCTS = 200_000_000

/** The kernel solves for so many classes at once. */
const LANES = 4

interface Functions {
  multiplyByTable(): void
  multiplyByRows(rows: number): void
  step(): void
}

type Arrays = Lines &
  Record<'solution' | 'residual' | 'direction' | 'product' | 'squares' | 'enough', Float64Array>

export function findEquilibrium(
  experience: Experience,
  progress: (share: number) => void,
): { weights: Float64Array; converged: boolean } {
  const { starts, cues, labels, frequencies, cueCount, classCount } = experience
  const [byTable, byRows] = [cueCount ** 2, 2 * cues.length]
  if (classCount * Math.min(byTable, byRows) > MOST_PRODUCTS)
    throw new Error(
      `the equilibrium of ${cueCount} cues and ${classCount} classes would take too long. Learn in one pass, with method=one-pass.`,
    )
  const table = coOccurrences(experience, Math.min(byTable, cues.length))
  const { functions, arrays } = start(table ?? { starts, cues, amounts: frequencies }, cueCount)
  const { solution, residual, direction, squares, enough } = arrays
  const isDone = (): boolean => squares.every((square, lane) => square <= enough[lane])

  const weights = new Float64Array(cueCount * classCount)
  let converged = true
  for (let first = 0; first < classCount; first += LANES) {
    progress(first / classCount)
    for (const array of [solution, residual, squares]) array.fill(0)
    labels.forEach((label, row) => {
      if (label < first || label >= first + LANES) return
      for (let at = starts[row]; at < starts[row + 1]; at++)
        residual[LANES * cues[at] + label - first] += frequencies[row]
    })
    direction.set(residual)
    residual.forEach((amount, at) => (squares[at % LANES] += amount * amount))
    enough.set(squares.map((square) => square * TOLERANCE ** 2))

    for (let step = 0; step < MOST_STEPS && !isDone(); step++) {
      if (table) functions.multiplyByTable()
      else functions.multiplyByRows(labels.length)
      functions.step()
    }
    converged &&= isDone()
    const lanes = Math.min(LANES, classCount - first)
    for (let cue = 0; cue < cueCount; cue++)
      weights.set(solution.subarray(LANES * cue, LANES * cue + lanes), cue * classCount + first)
  }
  return { weights, converged }
}

function start(lines: Lines, cueCount: number): Kernel<Functions, Arrays> {
  const byCue = [Float64Array, LANES * cueCount] as const
  const kernel = startKernel<Functions, Arrays>(
    code,
    {
      starts: [Int32Array, lines.starts.length],
      cues: [Int32Array, lines.cues.length],
      amounts: [Float64Array, lines.amounts.length],
      ...{ solution: byCue, residual: byCue, direction: byCue, product: byCue },
      ...{ squares: [Float64Array, LANES], enough: [Float64Array, LANES] },
    },
    { cueCount },
  )
  for (const name of ['starts', 'cues', 'amounts'] as const) kernel.arrays[name].set(lines[name])
  return kernel
}
