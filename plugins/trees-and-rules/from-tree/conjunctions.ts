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
  /** Of many rows with weights, by class. A few are counted again, which saves much memory. */
  counts?: Map<number, Counts>
  /** Of many rows without weights: how many each class has. */
  classSizes?: Int32Array
  /** By feature: how many rows have been looked through for its symbols, until they are all sorted. */
  bySymbol?: (number | Map<number, Int32Array>)[]
}

/** The cache starts afresh when it holds this many rows, each entry counting as some more. */
const MOST_ROWS = 12_000_000
const ENTRY_COST = 100
/** From this many rows, it pays to answer for all classes or symbols at once. */
const MANY_ROWS = 200
/** Sorting rows by their symbols takes as long as this many searches for one. */
const SORTING_COST = 3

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

  /** A copy, which holds on to none of the cache. */
  rows(terms: readonly Term[]): Int32Array {
    return this.find(terms).rows.slice()
  }

  counts(terms: readonly Term[], label: number): Counts {
    const entry = this.find(terms)
    const known = entry.counts?.get(label)
    if (known) return known
    const { labels, weights, isWeighted, classes } = this.training
    const { rows } = entry
    if (!isWeighted && rows.length >= Math.max(MANY_ROWS, classes.length)) {
      entry.classSizes ??= this.classSizesOf(rows)
      return { total: rows.length, errors: rows.length - entry.classSizes[label] }
    }
    let total = 0
    let errors = 0
    for (let at = 0; at < rows.length; at++) {
      const weight = isWeighted ? weights[rows[at]] : 1
      total += weight
      if (labels[rows[at]] !== label) errors += weight
    }
    if (rows.length >= MANY_ROWS)
      entry.counts = (entry.counts ?? new Map<number, Counts>()).set(label, { total, errors })
    return { total, errors }
  }

  private classSizesOf(rows: Int32Array): Int32Array {
    const { labels, classes } = this.training
    const sizes = new Int32Array(classes.length)
    for (let at = 0; at < rows.length; at++) sizes[labels[rows[at]]]++
    return sizes
  }

  private find(terms: readonly Term[]): Entry {
    if (this.held > MOST_ROWS) {
      this.root = { rows: this.training.rows }
      this.held = 0
    }
    return terms.reduce((entry, term, at) => {
      let next = entry.longer?.get(term)
      if (next) return next
      next = { rows: this.narrow(entry, terms, at) }
      this.held += next.rows.length + ENTRY_COST
      entry.longer = (entry.longer ?? new Map<Term, Entry>()).set(term, next)
      return next
    }, this.root)
  }

  /** The rows of an entry for the terms before `at`, in which that one holds too. */
  private narrow(entry: Entry, terms: readonly Term[], at: number): Int32Array {
    const { training } = this
    const { rows } = entry
    const term = terms[at]
    // A rare symbol, such as most words, has fewer rows to look through than the earlier terms have.
    const own = this.index.narrowest(rows, [term])
    const sorted = at > 0 ? this.sortedFor(entry, term, own.length) : undefined
    if (sorted) return sorted.get(term.low) ?? rows.subarray(0, 0)
    return own === rows
      ? rowsWhere(training, rows, term)
      : rowsWhereAll(training, own, terms.slice(0, at))
  }

  /** An entry's rows by the symbols of a term's feature, once searching for them has cost as much. */
  private sortedFor(
    entry: Entry,
    { feature, low, high }: Term,
    cost: number,
  ): Map<number, Int32Array> | undefined {
    const { rows } = entry
    if (rows.length < MANY_ROWS || low !== high || this.training.scales[feature].isNumeric)
      return undefined
    const bySymbol = (entry.bySymbol ??= [])
    const known = bySymbol[feature] ?? 0
    if (typeof known !== 'number') return known
    bySymbol[feature] = known + cost
    if (known + cost < SORTING_COST * rows.length) return undefined
    this.held += rows.length
    return (bySymbol[feature] = this.index.bySymbol(rows, feature))
  }
}
