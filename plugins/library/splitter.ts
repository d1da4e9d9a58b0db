/** The whole numbers from 0 up to, but without, `count`. */
export function firstNumbers(count: number): Int32Array {
  const numbers = new Int32Array(count)
  for (let at = 0; at < count; at++) numbers[at] = at
  return numbers
}

/** Where to find a row's key: at `codes[row * stride + offset]`. */
export interface Keys {
  readonly codes: Int32Array
  readonly stride: number
  readonly offset: number
}

export interface Group {
  readonly key: number
  readonly start: number
  readonly end: number
}

/** Sorts stretches of a list of rows by one key at a time, as every tree here is built. */
export class Splitter {
  private readonly sizes: Int32Array
  private readonly found: Int32Array
  private readonly copies: Int32Array
  private readonly keys: Int32Array

  /** @param keyCount Every key is less than this. */
  constructor(
    readonly rows: Int32Array,
    keyCount: number,
  ) {
    this.sizes = new Int32Array(keyCount)
    this.found = new Int32Array(keyCount)
    this.copies = new Int32Array(rows.length)
    this.keys = new Int32Array(rows.length)
  }

  /** Sorts the rows from `start` to `end`, keeping the order of equals, and gives the groups. */
  split(start: number, end: number, keys: Keys): Group[] {
    const { sizes, found } = this
    const count = this.count(start, end, keys)
    sortStart(found, count)
    const groups: Group[] = []
    for (let at = 0, next = start; at < count; at++) {
      const key = found[at]
      groups.push({ key, start: next, end: next + sizes[key] })
      sizes[key] = next
      next = groups[at].end
    }
    if (count > 1) this.scatter(start, end)
    for (let at = 0; at < count; at++) sizes[found[at]] = 0
    return groups
  }

  private count(start: number, end: number, { codes, stride, offset }: Keys): number {
    const { rows, sizes, found, copies, keys } = this
    let count = 0
    for (let at = start; at < end; at++) {
      const key = codes[rows[at] * stride + offset]
      copies[at] = rows[at]
      keys[at] = key
      if (sizes[key]++ === 0) found[count++] = key
    }
    return count
  }

  private scatter(start: number, end: number): void {
    const { rows, sizes, copies, keys } = this
    for (let at = start; at < end; at++) rows[sizes[keys[at]]++] = copies[at]
  }
}

/** Sorts the first `count` numbers. For a handful, insertion beats a call to the library. */
export function sortStart(numbers: Int32Array, count: number): void {
  if (count > 24) return void numbers.subarray(0, count).sort()
  for (let next = 1; next < count; next++) {
    const number = numbers[next]
    let at = next
    for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1]
    numbers[at] = number
  }
}
