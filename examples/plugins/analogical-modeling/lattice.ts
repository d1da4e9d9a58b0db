import type { Table } from 'kindred-workbench/sdk'
import type { Model } from './model'

const EMPTY = -1
const MIXED = -2

/**
 * The contexts around one item. A context is a set of features, with a bit for each. As a
 * subcontext it holds the exemplars that match the item on just those features, and as a
 * supracontext those that match on at least those. One lattice serves many items in turn.
 */
export class Lattice {
  /** The subcontext of each exemplar. */
  readonly subcontexts: Int32Array
  /** For each supracontext: its exemplars, its occupied subcontexts, and its one class if it has one. */
  private readonly sizes: Int32Array
  private readonly occupied: Int32Array
  private readonly outcomes: Int32Array
  /** For each subcontext, the pointers to each of its exemplars. */
  private readonly pointers: Float64Array

  constructor(private readonly model: Model) {
    const contexts = 2 ** model.features.length
    this.subcontexts = new Int32Array(model.classes.codes.length)
    this.sizes = new Int32Array(contexts)
    this.occupied = new Int32Array(contexts)
    this.outcomes = new Int32Array(contexts)
    this.pointers = new Float64Array(contexts)
  }

  centreOn(items: Table, row: number): void {
    this.fillSubcontexts(items, row)
    this.gatherSupracontexts()
    this.countHomogeneous()
    this.handDownPointers()
  }

  pointersTo(exemplar: number): number {
    return this.pointers[this.subcontexts[exemplar]]
  }

  private fillSubcontexts(items: Table, row: number): void {
    const { subcontexts, sizes, occupied, outcomes, model } = this
    subcontexts.fill(0)
    model.features.forEach(({ codes }, feature) => {
      const own = items.features[feature].codes[row]
      for (let exemplar = 0; exemplar < codes.length; exemplar++)
        if (codes[exemplar] === own) subcontexts[exemplar] |= 1 << feature
    })
    sizes.fill(0)
    occupied.fill(0)
    outcomes.fill(EMPTY)
    for (let exemplar = 0; exemplar < subcontexts.length; exemplar++) {
      const context = subcontexts[exemplar]
      sizes[context]++
      occupied[context] = 1
      outcomes[context] = joined(outcomes[context], model.classes.codes[exemplar])
    }
  }

  /** Dropping one feature at a time adds each subcontext once to every supracontext that holds it. */
  private gatherSupracontexts(): void {
    const { sizes, occupied, outcomes } = this
    for (let bit = 1; bit < sizes.length; bit *= 2) {
      for (let narrow = bit; narrow < sizes.length; narrow = (narrow + 1) | bit) {
        if (sizes[narrow] === 0) continue
        const wide = narrow ^ bit
        sizes[wide] += sizes[narrow]
        occupied[wide] += occupied[narrow]
        outcomes[wide] = joined(outcomes[wide], outcomes[narrow])
      }
    }
  }

  private countHomogeneous(): void {
    const { sizes, occupied, outcomes, pointers } = this
    const isQuadratic = this.model.counting === 'quadratic'
    for (let context = 0; context < sizes.length; context++) {
      const isHomogeneous = outcomes[context] >= 0 || occupied[context] === 1
      pointers[context] = !isHomogeneous ? 0 : isQuadratic ? sizes[context] : 1
    }
  }

  /** The same walk the other way gives each subcontext the sum of its supracontexts' pointers. */
  private handDownPointers(): void {
    const { pointers } = this
    for (let bit = 1; bit < pointers.length; bit *= 2) {
      for (let narrow = bit; narrow < pointers.length; narrow = (narrow + 1) | bit)
        pointers[narrow] += pointers[narrow ^ bit]
    }
  }
}

function joined(outcome: number, other: number): number {
  return outcome === EMPTY || outcome === other ? other : MIXED
}
