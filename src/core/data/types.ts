import type { Column } from '../../sdk'

export interface Types {
  /** For each row, its type. Types are numbered in order of first appearance. */
  readonly typeOf: Int32Array
  readonly firstRows: Int32Array
}

const WORD_BITS = 32
const ROWS_AHEAD = 128
/** Takes what `fetchAhead` reads, or the compiler would leave that out. */
const fetched = new Int32Array(1)

/** Tells which rows agree in all of these columns. */
export function typesOf(columns: readonly Pick<Column, 'codes'>[], rows: number): Types {
  const { cells, bits } = packed(columns, rows)
  if (2 ** bits <= rows) return typesByTable(cells[0] ?? new Int32Array(rows), 2 ** bits)
  // Each row's hash gives way to its type.
  const typeOf = hashesOf(cells, rows)
  const firstRows = new Int32Array(rows)
  return { typeOf, firstRows: firstRows.slice(0, number(typeOf, firstRows, cells)) }
}

/** As few columns as hold the same codes side by side, and the bits that those take in all. */
function packed(
  columns: readonly Pick<Column, 'codes'>[],
  rows: number,
): { cells: Int32Array[]; bits: number } {
  const cells: Int32Array[] = []
  let [bits, taken] = [0, WORD_BITS]
  for (const { codes } of columns) {
    const own = bitsOf(codes)
    if (cells.length === 0 || taken + own > WORD_BITS) {
      cells.push(codes.slice(0, rows))
      taken = 0
    } else shiftInto(cells[cells.length - 1], codes, taken)
    taken += own
    bits += own
  }
  return { cells, bits }
}

function bitsOf(codes: Int32Array): number {
  let any = 0
  for (let row = 0; row < codes.length; row++) any |= codes[row]
  return WORD_BITS - Math.clz32(any)
}

function shiftInto(words: Int32Array, codes: Int32Array, shift: number): void {
  for (let row = 0; row < words.length; row++) words[row] |= codes[row] << shift
}

/** For few possible keys, which need no hash. Each row's key gives way to its type. */
function typesByTable(typeOf: Int32Array, keys: number): Types {
  const typeOfKey = new Int32Array(keys).fill(-1)
  const firstRows: number[] = []
  for (let row = 0; row < typeOf.length; row++) {
    const key = typeOf[row]
    if (typeOfKey[key] < 0) typeOfKey[key] = firstRows.push(row) - 1
    typeOf[row] = typeOfKey[key]
  }
  return { typeOf, firstRows: new Int32Array(firstRows) }
}

/** Fresh memory that is read before it is written has to be mapped twice. */
function zeros(length: number): Int32Array {
  return new Int32Array(length).fill(0)
}

/** Rows that agree in all of these columns get the same number, and others hardly ever do. */
export function hashesOf(cells: readonly Int32Array[], rows: number): Int32Array {
  const hashes = zeros(rows)
  for (const codes of cells) mix(hashes, codes)
  return hashes
}

function mix(hashes: Int32Array, codes: Int32Array): void {
  for (let row = 0; row < hashes.length; row++) {
    const hash = Math.imul(hashes[row] ^ codes[row], 0x9e3779b1)
    hashes[row] = hash ^ (hash >>> 15)
  }
}

/** Gives the number of types. */
function number(typeOf: Int32Array, firstRows: Int32Array, cells: readonly Int32Array[]): number {
  // An open-addressed table of each type's first row plus one, which needs no string for a row.
  const slots = slotsFor(typeOf.length)
  const mask = slots.length - 1
  let types = 0
  for (let row = 0; row < typeOf.length; row++) {
    if (row % ROWS_AHEAD === 0) fetchAhead(row, typeOf, slots, cells)
    let slot = typeOf[row] & mask
    while (slots[slot] > 0 && !agree(cells, row, slots[slot] - 1)) slot = (slot + 1) & mask
    if (slots[slot] === 0) {
      slots[slot] = row + 1
      firstRows[types] = row
      typeOf[row] = types++
    } else typeOf[row] = typeOf[slots[slot] - 1]
  }
  return types
}

/**
 * For each of the `asked` rows, 1 if any of the `others` agrees with it. Where few are asked about,
 * this takes far less memory and time than finding every type.
 */
export function agreeingWithAny(
  cells: readonly Int32Array[],
  hashes: Int32Array,
  asked: Int32Array,
  others: Int32Array,
): Uint8Array {
  const slots = slotsFor(2 * asked.length)
  const firsts = enter(slots, cells, hashes, asked)
  const isMatched = new Uint8Array(asked.length)
  strikeOff(slots, cells, hashes, asked, others, isMatched)
  for (let at = 0; at < firsts.length; at++) isMatched[at] = isMatched[firsts[at]]
  return isMatched
}

/** Gives each distinct row a slot, with its place plus one. For each row, it gives the place of the first like it. */
function enter(
  slots: Int32Array,
  cells: readonly Int32Array[],
  hashes: Int32Array,
  rows: Int32Array,
): Int32Array {
  const firsts = new Int32Array(rows.length)
  const mask = slots.length - 1
  for (let at = 0; at < rows.length; at++) {
    let slot = hashes[rows[at]] & mask
    while (slots[slot] > 0 && !agree(cells, rows[at], rows[slots[slot] - 1]))
      slot = (slot + 1) & mask
    firsts[at] = (slots[slot] ||= at + 1) - 1
  }
  return firsts
}

/** A row that has been matched is compared no more, which spares most reads of the cells. */
function strikeOff(
  slots: Int32Array,
  cells: readonly Int32Array[],
  hashes: Int32Array,
  asked: Int32Array,
  others: Int32Array,
  isMatched: Uint8Array,
): void {
  const mask = slots.length - 1
  for (let at = 0; at < others.length; at++) {
    const hash = hashes[others[at]]
    for (let slot = hash & mask; slots[slot] > 0; slot = (slot + 1) & mask) {
      const place = slots[slot] - 1
      if (isMatched[place] === 1 || hashes[asked[place]] !== hash) continue
      if (agree(cells, others[at], asked[place])) isMatched[place] = 1
    }
  }
}

function slotsFor(rows: number): Int32Array {
  return zeros(2 ** Math.ceil(Math.log2(2 * rows + 1)))
}

function agree(cells: readonly Int32Array[], row: number, other: number): boolean {
  for (let at = 0; at < cells.length; at++) if (cells[at][row] !== cells[at][other]) return false
  return true
}

/** Reads what the next rows will need. Without a branch between them, the cache misses overlap. */
function fetchAhead(
  start: number,
  typeOf: Int32Array,
  slots: Int32Array,
  cells: readonly Int32Array[],
): void {
  const [first = typeOf, second = first] = cells
  const end = Math.min(typeOf.length, start + ROWS_AHEAD)
  let any = 0
  for (let row = start; row < end; row++) {
    const other = slots[typeOf[row] & (slots.length - 1)]
    any ^= first[other] ^ second[other] ^ typeOf[other]
  }
  fetched[0] = any
}

/** How many rows each type has. */
export function typeSizes({ typeOf, firstRows }: Types): Int32Array {
  const sizes = new Int32Array(firstRows.length)
  for (let row = 0; row < typeOf.length; row++) sizes[typeOf[row]]++
  return sizes
}

/** How many of the types occur in some rows. */
export function typesAmong({ typeOf, firstRows }: Types, rows: Int32Array): number {
  const occurs = new Uint8Array(firstRows.length)
  let count = 0
  for (let at = 0; at < rows.length; at++) {
    count += 1 - occurs[typeOf[rows[at]]]
    occurs[typeOf[rows[at]]] = 1
  }
  return count
}
