// Cuts a window of text into cells, and gives each distinct cell of a column a code.
// The text is in UTF-16, so that a place in it is the same here and in its string.

/** The window, which a line feed follows. */
export let units: usize
/** For each waiting cell, row by row: its start and its end in the whole text. */
export let slices: usize
/** For each waiting row, its line. */
export let lines: usize
/** The characters with which a line that may be no row starts, and then a zero. */
export let marks: usize
/** A `Cursor`. */
export let cursor: usize
/** An open-addressed table with the address of each `Known` cell, or 0. */
export let slots: usize
/** What `encode` gives: each row's code, and the slices that it has not met before. */
export let codes: usize
export let news: usize

const TAB = 9
const LINE_FEED = 10
const RETURN = 13
const SPACE = 32
const LANES = 8
/** The number of cells whose look-ups overlap. */
const LOT = 128

/** How far the cutting has come. */
@unmanaged
class Cursor {
  at: i32
  line: i32
  rows: i32
  /** The number of cells in each row, or 0 before the first. */
  width: i32
  /** The number of cells in the line at which it stopped, or 0 if that is not cut yet. */
  strayWidth: i32
  unused: i32
}

/** A distinct cell. Its units follow it. */
@unmanaged
class Known {
  hash: u32
  column: i32
  length: i32
  code: i32
}
const UNITS_OF_KNOWN = 16

/** Where the window would start in memory if it held the whole text. */
let origin: usize = 0
/** Where the next `Known` goes. */
let free: usize = 0
let slotMask: u32 = 0

export function setWindow(start: i32, end: i32): void {
  origin = units - 2 * start
  store<u16>(origin + 2 * end, LINE_FEED)
}

/**
 * Cuts the lines from the cursor on, and passes over the blank ones. It stops at `end`, after
 * `enough` cells, before a line that starts with a mark, and before one of another width.
 * @param delimiter If negative, cells are parted by runs of spaces and tabs.
 * @param widest A row is cut no further than this many cells.
 * @param isRow The first line is a row, whatever it starts with.
 */
export function cut(end: i32, delimiter: i32, enough: i32, widest: i32, isRow: bool): void {
  const here = changetype<Cursor>(cursor)
  for (; here.at < end && here.rows * here.width < enough; here.line++, isRow = false) {
    let at = here.at
    while (unitAt(at) === SPACE || unitAt(at) === TAB) at++
    if (!isBreak(unitAt(at))) {
      if (!isRow && isMark(unitAt(at))) return
      const row = slices + 8 * here.rows * here.width
      at = cutLine(here.at, delimiter, row, widest)
      if (here.width === 0) here.width = cellsInLine
      if (cellsInLine !== here.width || cellsInLine === widest) {
        here.strayWidth = cellsInLine
        return
      }
      store<i32>(lines + 4 * here.rows++, here.line)
    }
    here.at = at + (unitAt(at) === RETURN && unitAt(at + 1) === LINE_FEED ? 2 : 1)
  }
}

let cellsInLine = 0

/** Returns where the line ends. */
function cutLine(from: i32, delimiter: i32, row: usize, widest: i32): i32 {
  const isSpaced = delimiter < 0
  const first = i16x8.splat(i16(isSpaced ? SPACE : delimiter))
  const second = i16x8.splat(i16(isSpaced ? TAB : delimiter))
  let start = from
  let cells = 0
  for (let block = from; ; block += LANES) {
    const text = v128.load(origin + 2 * block)
    const breaks = lanesWith(text, i16x8.splat(i16(LINE_FEED)), i16x8.splat(i16(RETURN)))
    for (let ends = breaks | lanesWith(text, first, second); ends !== 0; ends &= ends - 1) {
      const at = block + ctz(ends)
      store<i32>(row + 8 * cells, start)
      store<i32>(row + 8 * cells, at, 4)
      cells += i32(at > start) | i32(!isSpaced)
      start = at + 1
      if ((breaks & ends & -ends) !== 0 || cells === widest) {
        cellsInLine = cells
        return at
      }
    }
  }
  return unreachable()
}

function lanesWith(text: v128, one: v128, other: v128): i32 {
  return i16x8.bitmask(v128.or(i16x8.eq(text, one), i16x8.eq(text, other)))
}

function unitAt(at: i32): i32 {
  return load<u16>(origin + 2 * at)
}

function isBreak(unit: i32): bool {
  return unit === LINE_FEED || unit === RETURN
}

function isMark(unit: i32): bool {
  for (let at = marks; load<u16>(at) !== 0; at += 2) if (load<u16>(at) === unit) return true
  return false
}

/** Moves the known cells to `slots`, which is new, from a smaller table. */
export function rehash(size: u32, former: usize, formerSize: u32): void {
  slotMask = size - 1
  for (let at: u32 = 0; at < formerSize; at++) {
    const known = load<usize>(former + 4 * at)
    if (known === 0) continue
    let slot = changetype<Known>(known).hash & slotMask
    while (load<usize>(slots + 4 * slot) !== 0) slot = (slot + 1) & slotMask
    store<usize>(slots + 4 * slot, known)
  }
}

export function keepFrom(address: usize): void {
  free = address
}

/** The bytes that new cells have taken since this address. */
export function keptSince(address: usize): u32 {
  return u32(free - address)
}

/**
 * Finds or adds the waiting cells of one column, and returns its new number of codes. A slice with
 * a negative start is empty, and stands for a string outside the text that has this number.
 */
export function encode(column: i32, width: i32, rows: i32, before: i32): i32 {
  let count = before
  for (let first = 0; first < rows; first += LOT) {
    const end = min(rows, first + LOT)
    hashAhead(column, width, first, end)
    count = lookUp(column, width, first, end, count, news - 4 * before)
  }
  return count
}

/** Leaves each cell's hash in place of its code, and draws what it will be compared with into the cache. */
function hashAhead(column: i32, width: i32, first: i32, end: i32): void {
  for (let row = first; row < end; row++) {
    const start = load<i32>(slices + 8 * (row * width + column))
    const size = load<i32>(slices + 8 * (row * width + column), 4) - start
    const seed = (u64(u32(start < 0 ? start : size)) << 32) | u64(column)
    store<u32>(codes + 4 * row, hashOf(origin + 2 * start, size, seed))
  }
  // No branch waits for these loads, so the processor makes many of them at once.
  let bits = 0
  for (let row = first; row < end; row++) {
    const known = load<usize>(slots + 4 * (load<u32>(codes + 4 * row) & slotMask))
    bits ^= load<i32>(known) ^ load<i32>(known, UNITS_OF_KNOWN + 2 * LANES - 4)
  }
  // The compiler would drop loads that lead nowhere.
  changetype<Cursor>(cursor).unused = bits
}

/** @param newsByCode Where `news` would start if it had the earlier codes too. */
function lookUp(column: i32, width: i32, first: i32, end: i32, count: i32, newsByCode: usize): i32 {
  for (let row = first; row < end; row++) {
    const slice = row * width + column
    const start = load<i32>(slices + 8 * slice)
    const size = load<i32>(slices + 8 * slice, 4) - start
    const length = start < 0 ? start : size
    const cell = origin + 2 * start
    const hash = load<u32>(codes + 4 * row)
    let slot = hash & slotMask
    let known = load<usize>(slots + 4 * slot)
    while (known !== 0) {
      const other = changetype<Known>(known)
      const isAlike = other.hash === hash && other.column === column && other.length === length
      if (isAlike && areEqual(cell, known + UNITS_OF_KNOWN, size)) break
      slot = (slot + 1) & slotMask
      known = load<usize>(slots + 4 * slot)
    }
    if (known === 0) {
      known = keep(cell, size)
      const added = changetype<Known>(known)
      added.hash = hash
      added.column = column
      added.length = length
      added.code = count
      store<usize>(slots + 4 * slot, known)
      store<i32>(newsByCode + 4 * count++, slice)
    }
    store<i32>(codes + 4 * row, changetype<Known>(known).code)
  }
  return count
}

function keep(cell: usize, size: i32): usize {
  const known = free
  for (let at = 0; at < size; at += LANES)
    v128.store(known + 2 * at, v128.load(cell + 2 * at), UNITS_OF_KNOWN)
  free += UNITS_OF_KNOWN + ((2 * size + 3) & ~3)
  return known
}

/** The first `size` units at an address, and zeros in any other lanes. */
function firstUnits(address: usize, size: i32): v128 {
  const wanted = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(min(size, LANES))))
  return v128.and(v128.load(address), wanted)
}

function hashOf(cell: usize, size: i32, seed: u64): u32 {
  let hash = mixed(seed)
  for (let at = 0; at < size; at += LANES) {
    const text = firstUnits(cell + 2 * at, size - at)
    hash = mixed(mixed(hash ^ i64x2.extract_lane(text, 0)) ^ i64x2.extract_lane(text, 1))
  }
  return u32(mixed(hash))
}

/** The high bits of a product depend on all the bits that went in, so they go to the bottom. */
function mixed(bits: u64): u64 {
  return rotl<u64>(bits * ((u64(0x9e3779b9) << 32) | u64(0x7f4a7c15)), 32)
}

function areEqual(cell: usize, other: usize, size: i32): bool {
  for (let at = 0; at < size; at += LANES) {
    const differing = i16x8.bitmask(i16x8.ne(v128.load(cell + 2 * at), v128.load(other + 2 * at)))
    if (ctz(differing) < min(size - at, LANES)) return false
  }
  return true
}
