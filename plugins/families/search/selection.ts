/** Some of the boxes of an index, as a bitset. */
export class Selection {
  readonly words: Int32Array

  /** It starts with all `size` boxes. */
  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1).fill(-1)
    this.clear(size, Infinity)
  }

  has(box: number): boolean {
    return (this.words[box >> 5] & (1 << box)) !== 0
  }

  add(box: number): void {
    this.words[box >> 5] |= 1 << box
  }

  delete(box: number): void {
    this.words[box >> 5] &= ~(1 << box)
  }

  copy(other: Selection): this {
    this.words.set(other.words)
    return this
  }

  /** Drops the boxes from `start` up to `end`. */
  clear(start: number, end: number): this {
    const last = Math.min(end, 32 * this.words.length)
    let box = start
    while (box < last && box % 32 !== 0) this.delete(box++)
    if (box < last) this.words.fill(0, box >> 5, last >> 5)
    for (box = Math.max(box, last & ~31); box < last; box++) this.delete(box)
    return this
  }
}
