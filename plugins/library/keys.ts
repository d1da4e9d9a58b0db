// Combinations of clues are known by 32-bit hashes, since strings would take most of the time.

export function mix(key: number, value: number): number {
  const mixed = Math.imul(key ^ value, 0x9e3779b1)
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + 0x3c6ef372) | 0
}

export function keyOfText(text: string): number {
  let key = 1
  for (let at = 0; at < text.length; at++) key = mix(key, text.charCodeAt(at))
  return key
}

/** A map from keys to numbers above 0, as plain data. Each slot is a key and then its number. */
export interface KeyTable {
  slots: Int32Array
  size: number
}

export function emptyTable(): KeyTable {
  return { slots: new Int32Array(64), size: 0 }
}

function firstSlotOf(slots: Int32Array, key: number): number {
  return (key ^ (key >>> 14)) & (slots.length - 2)
}

function slotOf(slots: Int32Array, key: number): number {
  const mask = slots.length - 2
  let slot = firstSlotOf(slots, key)
  while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask
  return slot
}

/** 0 if the table lacks the key. */
export function lookUp({ slots }: KeyTable, key: number): number {
  return slots[slotOf(slots, key) + 1]
}

/** As `lookUp` for the first `count` keys, but quicker if the table is not in the cache. */
export function lookUpAll(
  table: KeyTable,
  keys: Int32Array,
  count: number,
  numbers: Int32Array,
): void {
  const { slots } = table
  // The first try is without a branch, so that the processor fetches many slots at once. It gives
  // a number below 0 where another key has the slot.
  for (let at = 0; at < count; at++) {
    const slot = firstSlotOf(slots, keys[at])
    numbers[at] = Math.imul(slots[slot + 1], 1 - 2 * +(slots[slot] !== keys[at]))
  }
  for (let at = 0; at < count; at++) if (numbers[at] < 0) numbers[at] = lookUp(table, keys[at])
}

export function put(table: KeyTable, key: number, number: number): void {
  const { slots } = table
  const slot = slotOf(slots, key)
  if (slots[slot + 1] === 0) table.size++
  slots[slot] = key
  slots[slot + 1] = number
  if (table.size * 3 <= slots.length) return
  table.slots = new Int32Array(slots.length * 2)
  table.size = 0
  for (let old = 0; old < slots.length; old += 2)
    if (slots[old + 1] !== 0) put(table, slots[old], slots[old + 1])
}
