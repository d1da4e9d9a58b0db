import { codesByValue } from '../../library/tagging/word-tags'
import { PlaceIndex } from './place-index'

/** The code, in every layer, of the places between sentences. */
export const OUTSIDE = -1
export const OUTSIDE_NAME = '(outside the sentence)'

/** One kind of information about each place in a text, such as its word or its tag. */
export class Layer {
  private codesByValue?: Map<string, number>
  private index?: PlaceIndex

  /** @param starts Where a place has several values: they are at `starts[p]` up to `starts[p + 1]`. */
  constructor(
    readonly codes: Int32Array,
    readonly values: readonly string[],
    readonly starts?: Int32Array,
  ) {}

  codeOf(value: string): number | undefined {
    this.codesByValue ??= codesByValue(this.values)
    return this.codesByValue.get(value) ?? (value === OUTSIDE_NAME ? OUTSIDE : undefined)
  }

  nameOf(code: number): string {
    return code === OUTSIDE ? OUTSIDE_NAME : this.values[code]
  }

  /** Every place that has the value, perhaps twice, and some that had it before. */
  placesOf(code: number): Int32Array {
    this.index ??= new PlaceIndex(this.codes, this.values.length, this.starts)
    return this.index.placesOf(code)
  }

  set(place: number, code: number): void {
    this.index?.move(place, code)
    this.codes[place] = code
  }
}

/** Numbers names in order of first appearance. */
export class Names {
  readonly values: string[] = []
  private readonly codes = new Map<string, number>()

  codeOf(value: string): number {
    let code = this.codes.get(value)
    if (code === undefined) this.codes.set(value, (code = this.values.push(value) - 1))
    return code
  }
}

/** A layer whose value follows from a code at each place. Each code is described once. */
export function derivedLayer(source: Int32Array, describe: (code: number) => string): Layer {
  const names = new Names()
  let highest = 0
  for (let place = 0; place < source.length; place++) highest = Math.max(highest, source[place])
  const derived = new Int32Array(highest + 1).fill(-1)
  const codes = source.slice()
  for (let place = 0; place < codes.length; place++) {
    const code = codes[place]
    if (code === OUTSIDE) continue
    if (derived[code] < 0) derived[code] = names.codeOf(describe(code))
    codes[place] = derived[code]
  }
  return new Layer(codes, names.values)
}

/**
 * A layer with any number of values at each place, which are read from its row.
 * @param kinds A code for each row, if rows with the same code have the same values.
 */
export function listLayer(
  rows: Int32Array,
  read: (row: number) => readonly string[],
  kinds?: Int32Array,
): Layer {
  const names = new Names()
  const codes: number[] = []
  const starts = new Int32Array(rows.length + 1)
  const firstPlaces = new Map<number, number>()
  for (let place = 0; place < rows.length; place++) {
    const first = kinds && firstPlaces.get(kinds[rows[place]])
    if (first === undefined) {
      if (kinds) firstPlaces.set(kinds[rows[place]], place)
      for (const value of read(rows[place])) codes.push(names.codeOf(value))
    } else for (let at = starts[first]; at < starts[first + 1]; at++) codes.push(codes[at])
    starts[place + 1] = codes.length
  }
  return new Layer(new Int32Array(codes), names.values, starts)
}
