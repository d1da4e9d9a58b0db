/** The first two words are hashed and compared without a loop, and most keys have no more. */
export const LEAST_WIDTH = 2
const FIRST_BITS = 4

/** Working space: the slot of each key of a batch, and the keys that are not in their first slot. */
let located = new Int32Array(0)
let displaced = new Int32Array(0)

/**
 * A number for each packed key, by open addressing. A slot holds a key, whose first word is never 0,
 * and then its number, so a look-up fetches from memory once.
 */
export class PackedTable {
  slots: Int32Array
  private bits = FIRST_BITS
  private size = 0

  /** @param mostLoad The share of its slots that may be taken. */
  constructor(
    private readonly width: number,
    private readonly mostLoad: number,
  ) {
    this.slots = new Int32Array((width + 1) << FIRST_BITS)
  }

  /**
   * Where the slots of some keys start, until any table's next call. A key that is not in the table
   * has a slot with the number 0, which is its own if it `adds` them.
   */
  locate(keys: Int32Array, count: number, adds: boolean): Int32Array {
    if (located.length < count)
      [located, displaced] = [new Int32Array(2 * count), new Int32Array(2 * count)]
    if (adds) this.reserve(count)
    const { slots, width } = this
    const [found, others] = [located, displaced]
    const left =
      width === LEAST_WIDTH ? this.tryFirstSlots(keys, count, +adds) : this.start(keys, count)
    for (let next = 0; next < left; next++) {
      const at = others[next]
      const slot = (found[at] = this.probe(found[at], keys, at * width))
      if (!adds || slots[slot] !== 0) continue
      for (let part = 0; part < width; part++) slots[slot + part] = keys[at * width + part]
      this.size++
    }
    return found
  }

  /** Where the slots start whose number is at least `least`, which is above 0. */
  slotsFrom(least: number): number[] {
    const { slots, width } = this
    const starts: number[] = []
    for (let slot = 0; slot < slots.length; slot += width + 1)
      if (slots[slot + width] >= least) starts.push(slot)
    return starts
  }

  /**
   * Lists as displaced the keys of two words that their first slots do not settle, and counts them.
   * It has no branch, so that the processor fetches many slots at once.
   */
  private tryFirstSlots(keys: Int32Array, count: number, adds: number): number {
    const { slots, bits } = this
    const found = located
    const others = displaced
    let left = 0
    for (let at = 0; at < count; at++) {
      const one = keys[at << 1]
      const two = keys[(at << 1) | 1]
      const slot = Math.imul(placeOf(folded(one, two), bits), LEAST_WIDTH + 1)
      const first = slots[slot]
      const difference = (first ^ one) | (slots[(slot + 1) | 0] ^ two)
      found[at] = slot
      others[left] = at
      left = (left + (+(difference !== 0) & (adds | +(first !== 0)))) | 0
    }
    return left
  }

  /** Longer keys all count as displaced. */
  private start(keys: Int32Array, count: number): number {
    const { width, bits } = this
    for (let at = 0; at < count; at++) {
      located[at] = firstSlotOf(keys, at * width, width, bits)
      displaced[at] = at
    }
    return count
  }

  /** From a slot on, the first that has the key or is empty. */
  private probe(slot: number, keys: Int32Array, start: number): number {
    const { slots, width } = this
    while (slots[slot] !== 0) {
      let part = 0
      while (part < width && slots[slot + part] === keys[start + part]) part++
      if (part === width) break
      slot += width + 1
      if (slot === slots.length) slot = 0
    }
    return slot
  }

  private reserve(count: number): void {
    const { slots: old, width } = this
    if (this.size + count <= this.mostLoad * (1 << this.bits)) return
    this.bits = Math.ceil(Math.log2((this.size + count) / this.mostLoad))
    const slots = (this.slots = new Int32Array((width + 1) << this.bits))
    for (let from = 0; from < old.length; from += width + 1) {
      if (old[from] === 0) continue
      const slot = this.probe(firstSlotOf(old, from, width, this.bits), old, from)
      for (let part = 0; part <= width; part++) slots[slot + part] = old[from + part]
    }
  }
}

function firstSlotOf(keys: Int32Array, start: number, width: number, bits: number): number {
  let hash = folded(keys[start], keys[start + 1])
  for (let part = LEAST_WIDTH; part < width; part++)
    hash = folded(hash ^ (hash >>> 15), keys[start + part])
  return Math.imul(placeOf(hash, bits), width + 1)
}

function folded(hash: number, word: number): number {
  return Math.imul(hash, 0x85ebca6b) ^ word
}

function placeOf(hash: number, bits: number): number {
  return Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) >>> (32 - bits)
}
