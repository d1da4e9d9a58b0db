import type { ValueMetric } from './value-metric'

/** A metric on the characters of the values. Each value is prepared once, when first needed. */
abstract class Spelling<Prepared> implements ValueMetric {
  private readonly prepared: (Prepared | undefined)[]
  private value = 0

  constructor(
    private readonly values: readonly string[],
    readonly size: number,
  ) {
    this.prepared = values.map(() => undefined)
  }

  aim(value: number): void {
    this.value = value
  }

  to(stored: number): number {
    return this.between(this.preparedValue(this.value), this.preparedValue(stored))
  }

  protected abstract prepare(characters: number[]): Prepared
  protected abstract between(first: Prepared, second: Prepared): number

  private preparedValue(value: number): Prepared {
    return (this.prepared[value] ??= this.prepare(
      Array.from(this.values[value], (character) => character.codePointAt(0) ?? 0),
    ))
  }
}

/**
 * The least number of insertions, deletions, substitutions and swaps of neighbours. As in TiMBL,
 * a swap cannot involve the first character of either value.
 */
export class EditDistance extends Spelling<number[]> {
  /** The last three rows of the usual table, one after another. */
  private cells = new Int32Array(0)

  protected prepare(characters: number[]): number[] {
    return characters
  }

  protected between(first: number[], second: number[]): number {
    const width = second.length + 1
    if (this.cells.length < 3 * width) this.cells = new Int32Array(3 * width)
    const { cells } = this
    let older = 0
    let old = width
    let row = 2 * width
    for (let j = 0; j < width; j++) cells[row + j] = j
    for (let i = 1; i <= first.length; i++) {
      const free = older
      older = old
      old = row
      row = free
      let cost = (cells[row] = i)
      for (let j = 1; j < width; j++) {
        const substitution = cells[old + j - 1] + (first[i - 1] === second[j - 1] ? 0 : 1)
        cost = Math.min(substitution, cost + 1, cells[old + j] + 1)
        if (i > 2 && j > 2 && first[i - 1] === second[j - 2] && first[i - 2] === second[j - 1]) {
          cost = Math.min(cost, cells[older + j - 2] + 1)
        }
        cells[row + j] = cost
      }
    }
    return cells[row + second.length]
  }
}

interface Grams {
  readonly isSingle: boolean
  readonly singles: Float64Array
  readonly pairs: Float64Array
}

const CODE_POINTS = 0x110000

/** 1 − 2·shared / (size + size), over sets of character pairs, or of characters if either value has one. */
export class Dice extends Spelling<Grams> {
  protected prepare(characters: number[]): Grams {
    const pairs = characters
      .slice(1)
      .map((character, at) => characters[at] * CODE_POINTS + character)
    return {
      isSingle: characters.length <= 1,
      singles: sortedSet(characters),
      pairs: sortedSet(pairs),
    }
  }

  protected between(first: Grams, second: Grams): number {
    const bySingles = first.isSingle || second.isSingle
    const a = bySingles ? first.singles : first.pairs
    const b = bySingles ? second.singles : second.pairs
    let shared = 0
    for (let i = 0, j = 0; i < a.length && j < b.length;) {
      const order = a[i] - b[j]
      if (order === 0) shared++
      if (order <= 0) i++
      if (order >= 0) j++
    }
    return 1 - (2 * shared) / (a.length + b.length)
  }
}

function sortedSet(numbers: number[]): Float64Array {
  return Float64Array.from(new Set(numbers)).sort()
}
