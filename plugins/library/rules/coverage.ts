import type { Bounds, Column, Condition, Table } from '../../../src/sdk'
import { firstNumbers } from '../splitter'

export function isWithin(number: number, bounds: Bounds): boolean {
  const { above = -Infinity, atLeast = -Infinity, atMost = Infinity } = bounds
  return number > above && number >= atLeast && number <= atMost
}

/**
 * Finds the rows of a table that conditions cover. Keep one for all the rules of a list, since it
 * indexes each column once. Values are matched as strings, so a condition may name one that
 * training never saw. A missing value is within no bounds, and otherwise one more symbol.
 */
export class Coverage {
  private readonly indexes = new Map<string, ColumnIndex>()

  constructor(private readonly table: Table) {}

  /** The rows in which all the conditions hold, in ascending order. */
  rows(conditions: readonly Condition[]): Int32Array {
    if (conditions.length === 0) return firstNumbers(this.table.rows)
    const [narrowest, ...others] = conditions
      .map((condition) => {
        const index = this.indexOf(condition.subject)
        return { condition, index, reach: index.reach(condition) }
      })
      .sort((a, b) => a.reach - b.reach)
    let rows = narrowest.index.rows(narrowest.condition)
    for (const { condition, index } of others) rows = index.narrow(rows, condition)
    return rows.slice()
  }

  private indexOf(subject: string): ColumnIndex {
    let index = this.indexes.get(subject)
    if (index) return index
    const column = this.table.features.find(({ name }) => name === subject)
    if (!column) throw new Error(`a rule tests "${subject}", which is not a feature.`)
    this.indexes.set(subject, (index = new ColumnIndex(column)))
    return index
  }
}

/** A column's rows, grouped by value. */
class ColumnIndex {
  private readonly codeOf: Map<string, number>
  private readonly starts: Int32Array
  private readonly grouped: Int32Array
  private readonly named: Uint8Array

  constructor(private readonly column: Column) {
    const { codes, values } = column
    this.codeOf = new Map(values.map((value, code) => [value, code]))
    this.named = new Uint8Array(values.length)
    const starts = (this.starts = new Int32Array(values.length + 1))
    for (let row = 0; row < codes.length; row++) starts[codes[row] + 1]++
    for (let code = 0; code < values.length; code++) starts[code + 1] += starts[code]
    const next = starts.slice()
    this.grouped = new Int32Array(codes.length)
    for (let row = 0; row < codes.length; row++) this.grouped[next[codes[row]]++] = row
  }

  /** The most rows in which the condition can hold. */
  reach(condition: Condition): number {
    const { starts } = this
    if (!('oneOf' in condition)) return this.grouped.length
    return this.codes(condition.oneOf).reduce(
      (sum, code) => sum + starts[code + 1] - starts[code],
      0,
    )
  }

  rows(condition: Condition): Int32Array {
    const { starts, grouped } = this
    if (!('oneOf' in condition)) return this.narrow(firstNumbers(grouped.length), condition)
    const codes = new Set(this.codes(condition.oneOf))
    const rows = new Int32Array(this.reach(condition))
    let size = 0
    for (const code of codes) {
      rows.set(grouped.subarray(starts[code], starts[code + 1]), size)
      size += starts[code + 1] - starts[code]
    }
    return codes.size > 1 ? rows.subarray(0, size).sort() : rows.subarray(0, size)
  }

  /** Keeps the rows in which the condition holds, and overwrites `rows` to do so. */
  narrow(rows: Int32Array, condition: Condition): Int32Array {
    const { named } = this
    const { codes, numbers } = this.column
    let size = 0
    if ('oneOf' in condition || 'noneOf' in condition) {
      const listed = this.codes('oneOf' in condition ? condition.oneOf : condition.noneOf)
      const wanted = 'oneOf' in condition ? 1 : 0
      for (const code of listed) named[code] = 1
      for (let at = 0; at < rows.length; at++)
        if (named[codes[rows[at]]] === wanted) rows[size++] = rows[at]
      for (const code of listed) named[code] = 0
    } else {
      for (let at = 0; at < rows.length; at++)
        if (isWithin(numbers[codes[rows[at]]], condition)) rows[size++] = rows[at]
    }
    return rows.subarray(0, size)
  }

  private codes(values: readonly string[]): number[] {
    return values.map((value) => this.codeOf.get(value) ?? -1).filter((code) => code >= 0)
  }
}
