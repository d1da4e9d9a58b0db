import { RowIndex } from '../row-index'
import { rowsWhere, rowsWhereAll, type Term } from '../terms'
import type { Training } from '../training'

/** The training instances that meet some terms. */
export interface Counts {
  readonly total: number
  /** Of those that are not of the class in question. */
  readonly errors: number
}

interface Entry {
  readonly rows: Int32Array
  longer?: Map<Term, Entry>
  /** By class. */
  counts?: Map<number, Counts>
}

/** The cache starts afresh when it holds this many rows, each entry counting as some more. */
const MOST_ROWS = 12_000_000
const ENTRY_COST = 100

/**
 * Finds the rows of lists of terms. Paths that share a start in the tree still share one when a
 * term is dropped, so the rows of every start are kept. Equal terms must be the same object.
 */
export class Conjunctions {
  private root: Entry
  private held = 0
  private readonly index: RowIndex

  constructor(private readonly training: Training) {
    this.root = { rows: training.rows }
    this.index = new RowIndex(training)
  }

  rows(terms: readonly Term[]): Int32Array {
    return this.find(terms).rows
  }

  counts(terms: readonly Term[], label: number): Counts {
    const entry = this.find(terms)
    const known = entry.counts?.get(label)
    if (known) return known
    const { labels, weights } = this.training
    const { rows } = entry
    let total = 0
    let errors = 0
    for (let at = 0; at < rows.length; at++) {
      total += weights[rows[at]]
      if (labels[rows[at]] !== label) errors += weights[rows[at]]
    }
    entry.counts = (entry.counts ?? new Map<number, Counts>()).set(label, { total, errors })
    return { total, errors }
  }

  private find(terms: readonly Term[]): Entry {
    if (this.held > MOST_ROWS) {
      this.root = { rows: this.training.rows }
      this.held = 0
    }
    return terms.reduce((entry, term, at) => {
      let next = entry.longer?.get(term)
      if (next) return next
      next = { rows: this.narrow(entry.rows, terms.slice(0, at), term) }
      this.held += next.rows.length + ENTRY_COST
      entry.longer = (entry.longer ?? new Map<Term, Entry>()).set(term, next)
      return next
    }, this.root)
  }

  /** A rare symbol, such as most words, has fewer rows to look through than the earlier terms have. */
  private narrow(rows: Int32Array, earlier: readonly Term[], term: Term): Int32Array {
    const own = this.index.narrowest(rows, [term])
    return own !== rows
      ? rowsWhereAll(this.training, own, earlier)
      : rowsWhere(this.training, rows, term)
  }
}
