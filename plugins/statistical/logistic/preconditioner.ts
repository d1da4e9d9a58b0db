// Features that say nearly the same, as a word and its part of speech do, slow conjugate gradients
// down, and the more so the commoner their values. So within each class the common terms' equations
// are solved exactly, and only the others are divided by the diagonal.
import { inLots } from '../../../src/sdk/kernel'
import { INTERCEPT, termCount, type Predictor } from './design'
import type { LogisticKernel } from './kernel'

/** Factorising may take this many multiplications for each cell of the design. */
const EFFORT = 12
const PAIR_BYTES = 16

/** As many of the commonest terms as are worth it, in order. */
export function commonTermsOf(
  predictors: readonly Predictor[],
  rows: number,
  classes: number,
): Int32Array {
  const counts = new Float64Array(termCount(predictors))
  counts[INTERCEPT] = Number.MAX_VALUE
  for (const predictor of predictors) {
    if (predictor.kind === 'amount')
      counts.set(
        [predictor.present, predictor.missing].slice(0, predictor.end - predictor.start),
        predictor.start,
      )
    else
      counts.set(
        predictor.counts.filter((count) => count > 0),
        predictor.start,
      )
  }
  const cells = rows * (predictors.length + 1)
  const most = Math.min(
    counts.length,
    Math.ceil(Math.cbrt((6 * EFFORT * cells) / Math.ceil(classes / 2))),
  )
  const least = counts.toSorted()[counts.length - most]
  return Int32Array.from(counts.keys())
    .filter((term) => counts[term] >= least)
    .sort((a, b) => counts[b] - counts[a] || a - b)
    .slice(0, most)
    .sort()
}

export class Preconditioner {
  private readonly pairs: number
  private readonly blockBytes: number

  constructor(
    private readonly kernel: LogisticKernel,
    private readonly common: Int32Array,
    private readonly penalty: number,
  ) {
    const { ranks, places, means, blocks } = kernel.arrays
    ranks.fill(-1)
    common.forEach((term, rank) => {
      ranks[term] = rank
      places[rank] = term * means.byteLength
    })
    this.pairs = means.length / 2
    this.blockBytes = blocks.byteLength / this.pairs
  }

  /** Takes in the curvature that the kernel last recorded. */
  update(): void {
    const { common, penalty, pairs, blockBytes } = this
    const { functions, arrays, addresses } = this.kernel
    const { diagonal, blocks } = addresses
    arrays.blocks.fill(0)
    arrays.diagonal.fill(penalty)
    for (const term of common)
      arrays.diagonal.fill(Infinity, 2 * pairs * term, 2 * pairs * (term + 1))
    inLots(functions.curvedRows(), (first, end) =>
      functions.addBlocks(first, end, diagonal, blocks, blockBytes / PAIR_BYTES),
    )
    for (let pair = 0; pair < pairs; pair++)
      for (let line = 0; line < common.length; line++)
        functions.factorise(blocks + pair * blockBytes, line, penalty)
  }

  /** Leaves in `product` roughly curvature⁻¹ · residual, and gives residual · product. */
  apply(): number {
    const { common, pairs, blockBytes } = this
    const { functions, arrays, addresses } = this.kernel
    const { residual, diagonal, product, blocks, places, found } = addresses
    let size = functions.divide(residual, diagonal, product, arrays.residual.byteLength)
    for (let pair = 0, at = 0; pair < pairs; pair++, at += PAIR_BYTES)
      size += functions.solve(
        blocks + pair * blockBytes,
        places,
        common.length,
        residual + at,
        product + at,
        found,
      )
    return size
  }
}
