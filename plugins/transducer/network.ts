// A neural network that scores the edits. Its one hidden layer of rectified units sums a vector for each input.
import { emptyTable, lookUp, put, type KeyTable } from '../library/keys'

export interface NetworkWeights {
  readonly units: number
  /** The number of each input's vector, from 1. Vector 0 is all zeros. */
  readonly table: KeyTable
  /** Each has a weight for every unit, and then its summed squared gradients. */
  vectors: Float32Array
  /** The same for each edit. */
  readonly outputs: Float32Array
}

const RATE = 0.05
const OUTPUT_RATE = 0.05
/** The range of the first, random weights. */
const INPUT_SPREAD = 0.1
const OUTPUT_SPREAD = 0.4
/** Added to the summed squared gradients, so that the first steps are no leaps. */
const INPUT_DAMPING = 0.01
const OUTPUT_DAMPING = 1
/** A smaller error in an edit's probability is not worth correcting. */
const LEAST_ERROR = 2e-3

export function emptyNetwork(edits: number, units: number, random: () => number): NetworkWeights {
  const width = units + 1
  const outputs = new Float32Array(edits * width).map((_, at) =>
    at % width === units ? 0 : (random() - 0.5) * OUTPUT_SPREAD,
  )
  return { units, table: emptyTable(), vectors: new Float32Array(width), outputs }
}

/** Without the room to grow. */
export function trimmed(weights: NetworkWeights): NetworkWeights {
  const { table, units, vectors } = weights
  return { ...weights, vectors: vectors.slice(0, (table.size + 1) * (units + 1)) }
}

export class Network {
  /** Where the vector of each of the last `count` inputs starts. */
  private starts = new Int32Array(0)
  private count = 0
  private readonly sums: Float64Array
  /** The first `firing` are the units whose sums are above 0, with their outputs and their errors. */
  private readonly active: Int32Array
  private readonly levels: Float64Array
  private readonly blame: Float64Array
  private firing = 0

  constructor(private readonly weights: NetworkWeights) {
    this.sums = new Float64Array(weights.units)
    this.active = new Int32Array(weights.units)
    this.levels = new Float64Array(weights.units)
    this.blame = new Float64Array(weights.units)
  }

  /** Scores each edit by the first `count` of the keys, each taken `scale` times. */
  score(keys: Int32Array, count: number, scale: number, scores: Float64Array): void {
    const { units, table, vectors, outputs } = this.weights
    if (this.starts.length < count + 4) this.starts = new Int32Array(2 * count + 4)
    const { sums, active, levels, starts } = this
    for (let at = 0; at < count; at++) starts[at] = lookUp(table, keys[at]) * (units + 1)
    for (let at = count; at < count + 3; at++) starts[at] = 0
    sums.fill(0)
    // Four vectors at a time take half as long.
    for (let at = 0; at < count; at += 4) {
      const a = starts[at]
      const b = starts[at + 1]
      const c = starts[at + 2]
      const d = starts[at + 3]
      for (let unit = 0; unit < units; unit++)
        sums[unit] +=
          vectors[(a + unit) | 0] +
          vectors[(b + unit) | 0] +
          vectors[(c + unit) | 0] +
          vectors[(d + unit) | 0]
    }
    let firing = 0
    for (let unit = 0; unit < units; unit++) {
      if (sums[unit] <= 0) continue
      active[firing] = unit
      levels[firing++] = sums[unit] * scale
    }
    for (let edit = 0, start = 0; edit < scores.length; edit++, start += units + 1) {
      let score = 0
      for (let at = 0; at < firing; at++) score += levels[at] * outputs[(start + active[at]) | 0]
      scores[edit] = score
    }
    this.count = count
    this.firing = firing
  }

  /**
   * Corrects the last scores by back-propagation, with AdaGrad's rate for each whole vector.
   * @param errors For each edit, 1 if it was right, less its probability.
   */
  learn(keys: Int32Array, errors: Float64Array, pace: number, random: () => number): void {
    const { active, levels, blame, firing, starts, count } = this
    for (let at = 0; at < count; at++) starts[at] ||= this.newVector(keys[at], random)
    const { units, outputs, vectors } = this.weights
    blame.fill(0)
    let energy = 0
    for (let at = 0; at < firing; at++) energy += levels[at] * levels[at]
    for (let edit = 0, start = 0; edit < errors.length; edit++, start += units + 1) {
      const error = errors[edit]
      if (Math.abs(error) < LEAST_ERROR) continue
      outputs[start + units] += (error * error * energy) / units
      const step = (pace * OUTPUT_RATE * error) / Math.sqrt(outputs[start + units] + OUTPUT_DAMPING)
      for (let at = 0; at < firing; at++) {
        blame[at] += error * outputs[start + active[at]]
        outputs[start + active[at]] += step * levels[at]
      }
    }
    let squares = 0
    for (let at = 0; at < firing; at++) squares += blame[at] * blame[at]
    for (let input = 0; input < count; input++) {
      const start = starts[input]
      vectors[start + units] += squares / units
      const step = (pace * RATE) / Math.sqrt(vectors[start + units] + INPUT_DAMPING)
      for (let at = 0; at < firing; at++) vectors[(start + active[at]) | 0] += step * blame[at]
    }
  }

  /**
   * How much each input of the last scoring put one edit above another. The units have no bias, so
   * these add up to the whole difference.
   */
  contributions(edit: number, rival: number): number[] {
    const { units, outputs, vectors } = this.weights
    const gap = (unit: number): number =>
      outputs[edit * (units + 1) + unit] - outputs[rival * (units + 1) + unit]
    const active = this.active.subarray(0, this.firing)
    return Array.from(this.starts.subarray(0, this.count), (start) =>
      active.reduce((sum, unit) => sum + vectors[start + unit] * gap(unit), 0),
    )
  }

  /** An input gets a vector only once it has part in an error, which keeps the model small. */
  private newVector(key: number, random: () => number): number {
    const { weights } = this
    const width = weights.units + 1
    const number = lookUp(weights.table, key) || weights.table.size + 1
    const start = number * width
    put(weights.table, key, number)
    if (start + width > weights.vectors.length) {
      const longer = new Float32Array(2 * (start + width))
      longer.set(weights.vectors)
      weights.vectors = longer
    }
    for (let unit = 0; unit < weights.units; unit++)
      weights.vectors[start + unit] = (random() - 0.5) * INPUT_SPREAD
    return start
  }
}
