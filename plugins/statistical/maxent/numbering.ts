import { NOTHING } from './tokens'

/** Numbers the combinations of symbols in some columns. One table serves for all the templates. */
export class Numbering {
  private readonly bySymbol: Int32Array
  /** An open-addressed hash table of numbers, and the pair that each stands for. */
  private readonly slots: Int32Array
  private readonly pairs: Int32Array

  constructor(rows: number, symbolCount: number) {
    this.bySymbol = new Int32Array(symbolCount)
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 2)))
    this.pairs = new Int32Array(2 * rows)
  }

  /**
   * Sets each row's number, in order of first appearance, and gives how many there are. A row
   * that lacks a symbol gets `NOTHING`.
   */
  number([first, ...others]: readonly Int32Array[], numbers: Int32Array): number {
    if (others.length === 0) return this.numberSymbols(first, numbers)
    numbers.set(first)
    return others.reduce((_, symbols) => this.numberPairs(symbols, numbers), 0)
  }

  private numberSymbols(symbols: Int32Array, numbers: Int32Array): number {
    const bySymbol = this.bySymbol.fill(NOTHING)
    let count = 0
    for (let row = 0; row < symbols.length; row++) {
      const symbol = symbols[row]
      if (symbol !== NOTHING && bySymbol[symbol] === NOTHING) bySymbol[symbol] = count++
      numbers[row] = symbol === NOTHING ? NOTHING : bySymbol[symbol]
    }
    return count
  }

  /** Replaces each row's number by that of it and its symbol together. */
  private numberPairs(symbols: Int32Array, numbers: Int32Array): number {
    const { pairs } = this
    const slots = this.slots.fill(NOTHING)
    const mask = slots.length - 1
    const shift = Math.clz32(mask)
    let count = 0
    for (let row = 0; row < symbols.length; row++) {
      const first = numbers[row]
      const second = symbols[row]
      if (first === NOTHING || second === NOTHING) {
        numbers[row] = NOTHING
        continue
      }
      let slot = (Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b)) >>> shift
      let found = slots[slot]
      while (found !== NOTHING && (pairs[2 * found] !== first || pairs[2 * found + 1] !== second))
        found = slots[(slot = (slot + 1) & mask)]
      if (found === NOTHING) {
        found = slots[slot] = count++
        pairs[2 * found] = first
        pairs[2 * found + 1] = second
      }
      numbers[row] = found
    }
    return count
  }
}
