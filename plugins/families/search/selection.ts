/** Some of the boxes of an index, as a bitset. */
export class Selection {
  readonly words: Int32Array
  /** It has no box below the first, or from the second up. */
  from = 0
  to: number

  /** It starts with all `size` boxes. */
  constructor(size: number) {
    this.words = new Int32Array((size >> 5) + 1).fill(-1)
    this.to = 32 * this.words.length
    this.clear(size, Infinity)
  }

  has(box: number): boolean {
    return (this.words[box >> 5] & (1 << box)) !== 0
  }

  add(box: number): void {
    this.words[box >> 5] |= 1 << box
    if (box < this.from) this.from = box
    if (box >= this.to) this.to = box + 1
  }

  delete(box: number): void {
    this.words[box >> 5] &= ~(1 << box)
  }

  copy(other: Selection): this {
    this.words.set(other.words)
    this.from = other.from
    this.to = other.to
    return this
  }

  /** Drops the boxes from `start` up to `end`. */
  clear(start: number, end: number): this {
    const last = Math.min(end, 32 * this.words.length)
    if (last >= this.to) this.to = Math.min(this.to, start)
    else if (start <= this.from) this.from = Math.max(this.from, last)
    let box = start
    while (box < last && box % 32 !== 0) this.delete(box++)
    if (box < last) this.words.fill(0, box >> 5, last >> 5)
    for (box = Math.max(box, last & ~31); box < last; box++) this.delete(box)
    return this
  }
}
