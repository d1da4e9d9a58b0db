// A neural network that scores the edits. Its one hidden layer of rectified units sums a vector for each input.
import { enlarged } from '../library/enlarged'
import { inLots, type Address } from '../../src/sdk/kernel'
import { emptyTable, lookUp, lookUpAll, put, type KeyTable } from '../library/keys'
import { padded, startNetwork, type NetworkArena } from './kernel'

export interface NetworkWeights {
  readonly units: number
  /** The number of each input's vector, from 1. Vector 0 is all zeros. */
  readonly table: KeyTable
  /** Each has a weight for every unit, and then its summed squared gradients. */
  readonly vectors: Float32Array
  /** The same for each edit. */
  readonly outputs: Float32Array
}

const RATE = 0.05
/** The range of the first, random weights. */
const INPUT_SPREAD = 0.1
const OUTPUT_SPREAD = 0.4
/** Added to the summed squared gradients, so that the first steps are no leaps. */
const INPUT_DAMPING = 0.01

export function emptyNetwork(edits: number, units: number, random: () => number): NetworkWeights {
  const width = units + 1
  const outputs = new Float32Array(edits * width).map((_, at) =>
    at % width === units ? 0 : (random() - 0.5) * OUTPUT_SPREAD,
  )
  return { units, table: emptyTable(), vectors: new Float32Array(width), outputs }
}

/** A copy of some weights, which can score and learn. */
export class Network {
  private readonly arena: NetworkArena
  private readonly units: number
  private readonly edits: number
  private readonly table: KeyTable
  /** Where vector 0 is, and how many bytes each has. */
  private readonly first: Address
  private readonly stride: number
  /** The summed squared gradients of each vector. */
  private squares: Float32Array
  /** The number of the vector of each of the last `count` inputs. */
  private numbers = new Int32Array(0)
  private count = 0

  /** @param weights Their table is shared, and grows if the network learns. */
  constructor({ units, table, vectors, outputs }: NetworkWeights) {
    const width = units + 1
    const edits = (this.edits = outputs.length / width)
    const arena = (this.arena = startNetwork(units, edits))
    this.units = units
    this.table = table
    this.stride = 4 * padded(units)
    this.first = arena.take(this.stride * (table.size + 1))
    this.squares = new Float32Array(table.size + 1)
    const { float32, kernel } = arena
    for (let number = 0; number <= table.size; number++) {
      const start = this.startOf(number)
      for (let unit = 0; unit < units; unit++)
        float32[start + unit] = vectors[number * width + unit]
      this.squares[number] = vectors[number * width + units]
    }
    for (let edit = 0; edit < edits; edit++) {
      for (let unit = 0; unit < units; unit++)
        kernel.arrays.outputs[unit * padded(edits) + edit] = outputs[edit * width + unit]
      kernel.arrays.outputSquares[edit] = outputs[edit * width + units]
    }
  }

  /** As they are now. */
  weights(): NetworkWeights {
    const { units, edits, table } = this
    const { float32, kernel } = this.arena
    const width = units + 1
    const vectors = new Float32Array((table.size + 1) * width)
    for (let number = 0; number <= table.size; number++) {
      const start = this.startOf(number)
      for (let unit = 0; unit < units; unit++)
        vectors[number * width + unit] = float32[start + unit]
      vectors[number * width + units] = this.squares[number]
    }
    const outputs = new Float32Array(edits * width).map((_, at) => {
      const [edit, unit] = [Math.floor(at / width), at % width]
      return unit < units ? this.output(edit, unit) : kernel.arrays.outputSquares[edit]
    })
    return { units, table, vectors, outputs }
  }

  /** Scores each edit by the first `count` of the keys, each taken `scale` times. */
  score(keys: Int32Array, count: number, scale: number, scores: Float64Array): void {
    if (this.numbers.length < count) this.numbers = new Int32Array(2 * count)
    const { table, numbers, first, stride } = this
    const { functions, arrays } = this.arena.kernel
    const { inputs } = arrays
    lookUpAll(table, keys, count, numbers)
    functions.clear()
    inLots(count, (start, end) => {
      for (let at = start; at < end; at++)
        inputs[at - start] = first + Math.imul(numbers[at], stride)
      for (let at = end; at < end + 3; at++) inputs[at - start] = first
      functions.add(end - start)
    })
    functions.score(scale)
    scores.set(arrays.scores)
    this.count = count
  }

  /**
   * Corrects the last scores by back-propagation, with AdaGrad's rate for each whole vector.
   * @param errors For each edit, 1 if it was right, less its probability.
   */
  learn(keys: Int32Array, errors: Float64Array, pace: number, random: () => number): void {
    const { numbers, count, first, stride } = this
    for (let at = 0; at < count; at++) numbers[at] ||= this.newVector(keys[at], random)
    const { squares } = this
    const { functions, arrays } = this.arena.kernel
    const { inputs, steps } = arrays
    arrays.scores.set(errors)
    const square = functions.correctOutputs(pace)
    inLots(count, (start, end) => {
      for (let at = start; at < end; at++) {
        inputs[at - start] = first + Math.imul(numbers[at], stride)
        squares[numbers[at]] += square
        steps[at - start] = (pace * RATE) / Math.sqrt(squares[numbers[at]] + INPUT_DAMPING)
      }
      functions.correctInputs(end - start)
    })
  }

  /**
   * How much each input of the last scoring put one edit above another. The units have no bias, so
   * these add up to the whole difference.
   */
  contributions(edit: number, rival: number): number[] {
    const { float32, kernel } = this.arena
    const { levels } = kernel.arrays
    const active = [...levels.keys()].filter((unit) => levels[unit] > 0)
    const gap = (unit: number): number => this.output(edit, unit) - this.output(rival, unit)
    return Array.from(this.numbers.subarray(0, this.count), (number) =>
      active.reduce((sum, unit) => sum + float32[this.startOf(number) + unit] * gap(unit), 0),
    )
  }

  private output(edit: number, unit: number): number {
    return this.arena.kernel.arrays.outputs[unit * padded(this.edits) + edit]
  }

  /** In the arena's 32-bit numbers. */
  private startOf(number: number): number {
    return (this.first + number * this.stride) >>> 2
  }

  /** An input gets a vector only once it has part in an error, which keeps the model small. */
  private newVector(key: number, random: () => number): number {
    const { table, arena } = this
    let number = lookUp(table, key)
    if (number === 0) {
      put(table, key, (number = table.size + 1))
      arena.take(this.stride)
      if (number === this.squares.length) this.squares = enlarged(this.squares, 2 * number)
    }
    const [{ float32 }, start] = [arena, this.startOf(number)]
    for (let unit = 0; unit < this.units; unit++)
      float32[start + unit] = (random() - 0.5) * INPUT_SPREAD
    return number
  }
}
