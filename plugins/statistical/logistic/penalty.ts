// The penalty is on the centred coefficients: the smallest that give the same probabilities. Those
// of a term sum to zero over the classes, and those of a factor over its values. That leaves the
// minimum where it is, and makes it far easier to reach.
import type { Address } from '../../../src/sdk/kernel'
import { INTERCEPT, termCount, type Predictor } from './design'
import type { LogisticKernel } from './kernel'

export class Penalty {
  constructor(
    private readonly kernel: LogisticKernel,
    private readonly predictors: readonly Predictor[],
    private readonly strength: number,
  ) {}

  /** Sets `result` to its gradient at some coefficients. */
  gradientAt(coefficients: Address, result: Float64Array): void {
    result.fill(0, INTERCEPT, this.kernel.arrays.means.length)
    for (const predictor of this.predictors)
      this.centre(coefficients, predictor, this.strength, result.byteOffset)
  }

  /** The kernel's point, centred and without padding. The intercepts make up the difference. */
  centredPoint(classes: number): Float64Array {
    const { arrays, addresses } = this.kernel
    const { point, product, means } = arrays
    product.set(point)
    for (const predictor of this.predictors) {
      this.centre(addresses.point, predictor, 1, addresses.product)
      means.forEach((mean, label) => (product[label] += mean))
    }
    const intercept = { kind: 'amount', start: INTERCEPT, end: INTERCEPT + 1 } as const
    this.centre(addresses.product, intercept, 1, addresses.product)
    const result = new Float64Array(termCount(this.predictors) * classes)
    for (let to = 0, from = 0; to < result.length; to += classes, from += means.length)
      for (let label = 0; label < classes; label++) result[to + label] = product[from + label]
    return result
  }

  private centre(
    vector: Address,
    { kind, start, end }: Pick<Predictor, 'kind' | 'start' | 'end'>,
    scale: number,
    result: Address,
  ): void {
    const { functions, arrays } = this.kernel
    if (kind === 'factor') functions.findMeans(vector, start, end)
    else arrays.means.fill(0)
    functions.centre(vector, start, end, scale, result)
  }
}
