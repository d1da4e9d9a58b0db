/** A list of symbols for each value: value v has those from `starts[v]` up to `starts[v + 1]`. */
export interface Sequences {
  readonly starts: Int32Array
  /** Each is less than `alphabet`. */
  readonly symbols: Int32Array
  readonly alphabet: number
}

/** Cuts each value into pieces, and numbers the distinct pieces. */
export function sequencesOf(
  values: readonly string[],
  cut: (characters: string[]) => Iterable<string>,
): Sequences {
  const numbers = new Map<string, number>()
  const symbols: number[] = []
  const starts = new Int32Array(values.length + 1)
  values.forEach((value, code) => {
    for (const piece of cut([...value])) {
      symbols.push(numbers.get(piece) ?? numbers.set(piece, numbers.size).size - 1)
    }
    starts[code + 1] = symbols.length
  })
  return { starts, symbols: new Int32Array(symbols), alphabet: numbers.size }
}

export function sequenceOf({ starts, symbols }: Sequences, value: number): Int32Array {
  return symbols.subarray(starts[value], starts[value + 1])
}
