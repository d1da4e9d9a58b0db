export const ABSENT = -1

/** Numbers keys, each a fixed count of integers, in order of arrival. It uses open addressing. */
export class KeyTable {
  size = 0
  private keys: Int32Array
  /** In pairs: a key's hash, which saves most visits to `keys`, and its number plus one. */
  private slots = new Int32Array(64)

  /** @param key Begins with the key that `find` and `add` look for. */
  constructor(
    readonly width: number,
    readonly key: Int32Array = new Int32Array(width),
  ) {
    this.keys = new Int32Array((this.slots.length / 4) * width)
  }

  partOf(entry: number, part: number): number {
    return this.keys[entry * this.width + part]
  }

  find(): number {
    return this.slots[this.slotOf(this.hash()) + 1] - 1
  }

  add(): number {
    if (this.size * 4 === this.slots.length) this.grow()
    const hash = this.hash()
    const slot = this.slotOf(hash)
    if (this.slots[slot + 1] === 0) {
      const { keys, key, width, size } = this
      for (let part = 0; part < width; part++) keys[size * width + part] = key[part]
      this.slots[slot] = hash
      this.slots[slot + 1] = ++this.size
    }
    return this.slots[slot + 1] - 1
  }

  private hash(): number {
    let hash = 0
    for (let part = 0; part < this.width; part++) {
      hash = Math.imul(hash ^ this.key[part], 0x9e3779b1)
      hash ^= hash >>> 15
    }
    return hash
  }

  private slotOf(hash: number): number {
    const { slots, keys, key, width } = this
    const mask = slots.length - 2
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot
      if (slots[slot] !== hash) continue
      const start = (slots[slot + 1] - 1) * width
      let part = 0
      while (part < width && keys[start + part] === key[part]) part++
      if (part === width) return slot
    }
  }

  private grow(): void {
    const { slots: old, keys } = this
    this.keys = new Int32Array(keys.length * 2)
    this.keys.set(keys)
    const slots = (this.slots = new Int32Array(old.length * 2))
    const mask = slots.length - 2
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue
      let slot = old[at] & mask
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask
      slots[slot] = old[at]
      slots[slot + 1] = old[at + 1]
    }
  }
}
