// The kernel's memory is handed out from the bottom up, and only ever emptied as a whole.
import { refuseMemory } from './host.as'

const PAGE_BITS = 16
const LEAST_GROWTH = 256
const MOST_PAGES = 65535
/** As much is left free at the top, where a read may overshoot. */
const ALIGNMENT: u64 = 16

let top: u64 = __heap_base

export function empty(): void {
  top = __heap_base
}

/** What it gives may hold anything. A page takes no real memory until it is written to. */
export function allocate(bytes: f64): usize {
  const start = (top + ALIGNMENT - 1) & ~(ALIGNMENT - 1)
  const end = start + u64(bytes)
  const pages = ((end + ALIGNMENT) >> PAGE_BITS) + 1
  if (pages > u64(MOST_PAGES)) refuseMemory()
  const lacking = i32(pages) - memory.size()
  if (lacking > 0 && memory.grow(max(lacking, LEAST_GROWTH)) < 0 && memory.grow(lacking) < 0)
    refuseMemory()
  top = end
  return usize(start)
}

export function zeros(bytes: f64): usize {
  const start = allocate(bytes)
  memory.fill(start, 0, usize(bytes))
  return start
}

/** An object whose fields are all zero. */
export function make<Type>(): Type {
  return changetype<Type>(zeros(offsetof<Type>()))
}

@unmanaged
export class List<Item> {
  @inline
  @operator('[]')
  get(at: i32): Item {
    return load<Item>(changetype<usize>(this) + (usize(at) << alignof<Item>()))
  }

  @inline
  @operator('[]=')
  set(at: i32, item: Item): void {
    store<Item>(changetype<usize>(this) + (usize(at) << alignof<Item>()), item)
  }

  /** The rest of the list. */
  @inline
  from(at: i32): List<Item> {
    return changetype<List<Item>>(changetype<usize>(this) + (usize(at) << alignof<Item>()))
  }

  @inline
  get exists(): bool {
    return changetype<usize>(this) !== 0
  }
}

export type Ints = List<i32>
export type Floats = List<f64>

export function listOf<Item>(length: i32): List<Item> {
  return changetype<List<Item>>(allocate(f64(length) * sizeof<Item>()))
}

export function zerosOf<Item>(length: i32): List<Item> {
  return changetype<List<Item>>(zeros(f64(length) * sizeof<Item>()))
}

export function fill(numbers: Floats, length: i32, number: f64): void {
  const pair = f64x2.splat(number)
  for (let at = 0; at + 1 < length; at += 2) v128.store(changetype<usize>(numbers.from(at)), pair)
  if (length > 0) numbers[length - 1] = number
}

/** Writes 0, 1, 2 and so on. */
export function countUp(numbers: Ints, length: i32): void {
  for (let at = 0; at < length; at++) numbers[at] = at
}

/** Memory that is used again and again, and moves when it is too small. */
@unmanaged
export class Room {
  bytes: f64
  start: usize
}

export function makeRoom(): Room {
  return make<Room>()
}

/** What it held is lost. */
export function fit(room: Room, bytes: f64): usize {
  if (bytes > room.bytes) {
    const larger = max(bytes, 1.5 * room.bytes)
    room.start = allocate(larger)
    room.bytes = larger
  }
  return room.start
}

export function fitList<Item>(room: Room, length: i32): List<Item> {
  return changetype<List<Item>>(fit(room, f64(length) * sizeof<Item>()))
}

/** The next in a linked list, whose items start with their link. */
export function after<Link>(link: Link): Link {
  return load<Link>(changetype<usize>(link))
}
