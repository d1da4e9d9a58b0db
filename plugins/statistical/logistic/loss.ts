import type { Table } from '../../../src/sdk'
import { inLots } from '../../../src/sdk/kernel'
import { fillDesign, termCount, type Predictor } from './design'
import { startLogistic, type LogisticKernel } from './kernel'
import type { Objective } from './newton'
import { Penalty } from './penalty'
import { commonTermsOf, Preconditioner } from './preconditioner'

export interface Problem {
  readonly predictors: readonly Predictor[]
  readonly data: Table
  readonly labels: Int32Array
  readonly weights: Float64Array
  readonly classes: number
  readonly penalty: number
}

/**
 * Most classes are very improbable in most rows, so the curvature is thinned to probabilities of at
 * least this share of the least curvature there is: that of the penalty. This only steers the
 * search. The exact gradient says where it ends.
 */
const GRAIN = 0.01
/** While the value still falls by this share in a step, a coarser grain will do. */
const FAR = 0.02
const COARSER = 10
/** The preconditioner is kept until the value has fallen by this share, or it needs this many steps. */
const STALE = 0.05
const STALE_STEPS = 15
/**
 * Below so many cells times classes a fit takes a moment, and the search takes none of these
 * short cuts. They change where within the tolerance it ends, and so a coefficient's sixth digit.
 */
const SMALL = 100_000
/** Room for 2 GB of the curvature. What is not used takes no memory. */
const MOST_ENTRIES = 2 ** 27
const MOST_INNER_STEPS = 250
/** Each Newton equation is solved until this share of its error is left. */
const INNER_TOLERANCE = 0.1

/** −Σ weight · ln P(class) + penalty / 2 · Σ coefficient², without the intercepts. */
export class PenalisedLoss implements Objective {
  private readonly kernel: LogisticKernel
  private readonly penalty: Penalty
  private readonly preconditioner: Preconditioner
  /** For so many entries of the curvature. */
  private readonly room: number
  private value = Infinity
  /** The values when it last turned, and when it last updated the preconditioner. */
  private turnedAt = Infinity
  private updatedAt = Infinity
  private isFar: boolean
  private readonly isLarge: boolean

  /** It starts with the intercepts alone. */
  constructor(
    private readonly problem: Problem,
    intercepts: Float64Array,
    mostEntries = MOST_ENTRIES,
    small = SMALL,
  ) {
    const { predictors, data, labels, weights, classes, penalty } = problem
    const { rows } = data
    const width = predictors.length + 1
    this.isFar = this.isLarge = rows * width * classes >= small
    const common = this.isLarge ? commonTermsOf(predictors, rows, classes) : new Int32Array()
    this.room = Math.min(mostEntries, rows * Math.ceil(classes / 2))
    this.kernel = startLogistic({
      rows,
      width,
      classes,
      terms: termCount(predictors),
      commonTerms: common.length,
      entries: this.room,
      hasSizes: predictors.some(({ kind }) => kind === 'amount') || weights.includes(0),
    })
    const { arrays } = this.kernel
    fillDesign({ rows, width, terms: arrays.terms, sizes: arrays.sizes.fill(1) }, predictors, data)
    arrays.labels.set(labels)
    arrays.weights.set(weights)
    arrays.point.set(intercepts)
    this.penalty = new Penalty(this.kernel, predictors, penalty)
    this.preconditioner = new Preconditioner(this.kernel, common, penalty)
  }

  move(lengths: number): number {
    const { functions, arrays, addresses } = this.kernel
    const { point, gradient, direction } = addresses
    const { data, penalty } = this.problem
    const bytes = arrays.point.byteLength
    const grain = GRAIN * Math.min(1, penalty) * (this.isFar ? COARSER : 1)
    functions.advance(point, lengths, direction, point, bytes)
    this.penalty.gradientAt(point, arrays.gradient)
    this.value = functions.dot(gradient, gradient, bytes) / (2 * penalty)
    functions.clearCurvature(this.room)
    inLots(data.rows, (first, end) => {
      this.value += functions.addLoss(first, end, point, gradient, grain)
    })
    if (!functions.hasCurvature())
      throw new Error(
        'so many rows and classes need too much memory. Merge rare classes, or raise the penalty.',
      )
    return this.value
  }

  steepest(): number {
    const { functions, arrays, addresses } = this.kernel
    return functions.steepest(addresses.gradient, arrays.gradient.byteLength)
  }

  /** Where log odds have far to go, Newton's step of d overshoots, and ln(1 + d) is about right. */
  turn(): number {
    const { functions, arrays, addresses } = this.kernel
    const { direction, search, gradient } = addresses
    const bytes = arrays.point.byteLength
    this.isFar &&= this.value < (1 - FAR) * this.turnedAt
    this.turnedAt = this.value
    if (!this.isLarge || this.value < (1 - STALE) * this.updatedAt) {
      this.preconditioner.update()
      this.updatedAt = this.value
    }
    this.findNewtonDirection()
    functions.temper(direction, search, bytes)
    if (functions.dot(search, gradient, bytes) < 0) arrays.direction.set(arrays.search)
    return functions.dot(direction, gradient, bytes)
  }

  /** Where it stands, centred, for one term after another and within it for each class. */
  coefficients(): Float64Array {
    return this.penalty.centredPoint(this.problem.classes)
  }

  /** Solves curvature · direction = −gradient by conjugate gradients. */
  private findNewtonDirection(): void {
    const { functions, arrays, addresses } = this.kernel
    const { direction, residual, search, product } = addresses
    const bytes = arrays.point.byteLength
    arrays.direction.fill(0)
    arrays.residual.set(arrays.gradient)
    let error = this.preconditioner.apply()
    const goal = error * INNER_TOLERANCE ** 2
    for (let step = 0, kept = 0; step < MOST_INNER_STEPS && error > goal; step++) {
      functions.turn(search, kept, product, bytes)
      if (step === STALE_STEPS) this.updatedAt = Infinity
      this.penalty.gradientAt(search, arrays.product)
      inLots(functions.curvedRows(), (first, end) =>
        functions.addProduct(first, end, search, product),
      )
      const curvature = functions.dot(search, product, bytes)
      if (!(curvature > 0)) return step === 0 ? arrays.direction.set(arrays.search) : undefined
      functions.advance(direction, error / curvature, search, direction, bytes)
      functions.advance(residual, error / curvature, product, residual, bytes)
      const before = error
      error = this.preconditioner.apply()
      kept = error / before
    }
  }
}
