/** A block of the training rows, which an incremental learner takes one by one. */
export interface Block {
  /** The exemplar of each row. */
  readonly rows: Int32Array
  /** The exemplars that were stored when the block began. */
  readonly stored: Int32Array
}

/**
 * Cuts the rows after `start` into blocks. A learner searches its memory once for a whole block,
 * which is many times faster than once for each row, and then compares each row only with what
 * it has stored since. The blocks grow with the memory, to balance the two costs.
 *
 * @param kept How many instances of each exemplar are stored. The learner updates it as it goes.
 */
export function* blocksOf(
  exemplarOf: Int32Array,
  start: number,
  kept: Int32Array,
  progress: (share: number) => void,
): Generator<Block> {
  for (let from = start; from < exemplarOf.length;) {
    const stored: number[] = []
    for (let exemplar = 0; exemplar < kept.length; exemplar++)
      if (kept[exemplar] > 0) stored.push(exemplar)
    const size = Math.ceil(8 * Math.sqrt(stored.length + 1))
    yield { rows: exemplarOf.subarray(from, from + size), stored: new Int32Array(stored) }
    from += size
    progress((from / exemplarOf.length) ** 2)
  }
}
