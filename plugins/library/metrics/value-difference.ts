import { tableOf, type ClassTable } from '../weights/class-table'
import { NONE, type DifferenceOptions, type ValueMetric } from './value-metric'

/** What one class adds to δ, where p and q, both above 0, are its probability given each value. */
const TERMS = {
  mvdm: (p: number, q: number) => Math.abs(p - q),
  jeffrey: (p: number, q: number) => p * Math.log2(p / q) + q * Math.log2(q / p),
  'jensen-shannon': (p: number, q: number) =>
    p * Math.log2((2 * p) / (p + q)) + q * Math.log2((2 * q) / (p + q)),
}

export type Divergence = keyof typeof TERMS

export function isDivergence(metric: string): metric is Divergence {
  return Object.hasOwn(TERMS, metric)
}

/** δ = ½ Σ t(p, q) over the classes, where t = p + q if either is 0. */
export class ValueDifference implements ValueMetric {
  readonly size: number
  private readonly term: (p: number, q: number) => number
  private value = 0
  private isRare = false
  private isUnseen = false
  /** The class that has one instance fewer in the item's value. */
  private lessened = NONE
  private total = 0

  constructor(
    kind: Divergence,
    private readonly table: ClassTable,
    private readonly options: DifferenceOptions,
  ) {
    this.size = table.totals.length
    this.term = TERMS[kind]
  }

  aim(value: number, heldOutLabel: number): void {
    const total = value < this.size ? this.table.totals[value] : 0
    this.value = value
    const others = total - (heldOutLabel === NONE ? 0 : 1)
    this.isRare = others < this.options.threshold
    this.isUnseen = others === 0
    this.lessened = this.options.sloppy ? NONE : heldOutLabel
    this.total = total - (this.lessened === NONE ? 0 : 1)
  }

  least(): number {
    return this.isUnseen ? 1 : 0
  }

  to(stored: number): number {
    const { starts, labels, counts, totals } = this.table
    if (this.isRare || totals[stored] < this.options.threshold) return 1
    const mineEnd = starts[this.value + 1]
    const theirsEnd = starts[stored + 1]
    let sum = 0
    for (
      let mine = starts[this.value], theirs = starts[stored];
      mine < mineEnd || theirs < theirsEnd;
    ) {
      const order = mine === mineEnd ? 1 : theirs === theirsEnd ? -1 : labels[mine] - labels[theirs]
      const p =
        order > 0 ? 0 : (counts[mine] - (labels[mine++] === this.lessened ? 1 : 0)) / this.total
      const q = order < 0 ? 0 : counts[theirs++] / totals[stored]
      sum += p === 0 || q === 0 ? p + q : this.term(p, q)
    }
    const difference = Math.max(0, sum / 2)
    return this.options.squared ? difference * difference : difference
  }
}

export interface Collapsed {
  readonly table: ClassTable
  /** The new code of each value. */
  readonly codes: Int32Array
}

/**
 * Merges values that have the same class probabilities, which no divergence can tell apart. Most
 * words are rare, so this leaves a tenth of them or fewer.
 * @param isAsked 0 for each value that no item has. The rare ones among those differ from all by 1.
 */
export function collapse(
  { starts, labels, counts, totals }: ClassTable,
  threshold: number,
  isAsked?: Uint8Array,
): Collapsed {
  const codeOf = new Map<string | number, number>()
  const cells: number[] = []
  const codes = totals.map((total, value) => {
    const start = starts[value]
    const end = starts[value + 1]
    let signature: string | number = labels[start]
    if (total < threshold) signature = isAsked?.[value] === 0 ? 'rare' : -1 - value
    if (total >= threshold && end - start > 1) {
      signature = ''
      for (let cell = start; cell < end; cell++)
        signature += `${labels[cell]} ${counts[cell] / total} `
    }
    const known = codeOf.get(signature)
    if (known !== undefined) return known
    for (let cell = start; cell < end; cell++) cells.push(codeOf.size, labels[cell], counts[cell])
    return codeOf.set(signature, codeOf.size).size - 1
  })
  return { table: tableOf(cells, codeOf.size), codes }
}
