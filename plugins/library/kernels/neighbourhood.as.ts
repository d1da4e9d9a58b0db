// The k nearest rings of one query, as counts of classes. A ring starts at the nearest shell that
// is in none yet, and takes the shells within EPSILON of that one. Shells are kept apart until they
// are read, so the order in which a search finds them cannot matter.
import { after, allocate, fit, Floats, Ints, List, listOf, make, Room, zerosOf } from './heap.as'
import { offerHosted } from './host.as'
import { EPSILON } from './tally.as'

/** Searches add up distances in their own order, so they allow this much for rounding. */
export const LEEWAY = 1 + 1e-12
/** Shells are kept this far past the start of the last ring, to see whether its edge is ambiguous. */
const REACH = 2 * EPSILON

/** How many instances of one class lie at a distance; a linked list. */
@unmanaged
export class ClassCount {
  next: ClassCount | null
  label: i32
  count: i32
}

/** The instances at exactly one distance; a linked list, nearest first. */
@unmanaged
export class Shell {
  next: Shell | null
  classes: ClassCount | null
  distance: f64
}

/** Hands out the memory of neighbourhoods, and takes it all back at once. */
@unmanaged
class Pool {
  /** Each block starts with the address of the next. */
  firstBlock: usize
  block: usize
  top: usize
  /** The shells and counts that were dropped. Both start with their link. */
  dropped: usize
}

const BLOCK_BYTES: usize = 1 << 14
const LINK_BYTES: usize = 16

export function makePool(): Pool {
  const pool = make<Pool>()
  pool.firstBlock = newBlock()
  reusePool(pool)
  return pool
}

export function reusePool(pool: Pool): void {
  pool.block = pool.firstBlock
  pool.top = pool.block + LINK_BYTES
  pool.dropped = 0
}

function newBlock(): usize {
  const block = allocate(f64(BLOCK_BYTES))
  store<usize>(block, 0)
  return block
}

function take(pool: Pool, bytes: usize): usize {
  if (pool.top + bytes > pool.block + BLOCK_BYTES) {
    if (load<usize>(pool.block) === 0) store<usize>(pool.block, newBlock())
    pool.block = load<usize>(pool.block)
    pool.top = pool.block + LINK_BYTES
  }
  pool.top += bytes
  return pool.top - bytes
}

function takeLink(pool: Pool): usize {
  const link = pool.dropped
  if (link === 0) return take(pool, LINK_BYTES)
  pool.dropped = load<usize>(link)
  return link
}

function dropLink(pool: Pool, link: usize): usize {
  const next = load<usize>(link)
  store<usize>(link, pool.dropped)
  pool.dropped = link
  return next
}

/** What a neighbourhood needs to know of the exemplars. */
@unmanaged
export class Members {
  largestDivisor: f64
  labels: Ints
  counts: Ints
  /** If they exist, the distance to each exemplar is divided by its own. */
  divisors: Floats
  pool: Pool
  /** If they exist: for each exemplar, an early one with the same class and count. */
  standIns: Ints
}

export function makeMembers(
  pool: Pool,
  labels: Ints,
  counts: Ints,
  divisors: Floats,
  largestDivisor: f64,
): Members {
  const members = make<Members>()
  members.pool = pool
  members.labels = labels
  members.counts = counts
  members.divisors = divisors
  members.largestDivisor = largestDivisor
  return members
}

/** Counts from this on are too rare to need stand-ins. */
const SMALL_COUNT = 8

/** A search may offer these in place of the exemplars. They are few, and so stay in the processor's cache. */
export function chooseStandIns(members: Members, size: i32, classCount: i32): void {
  const firsts = zerosOf<i32>(classCount * SMALL_COUNT)
  members.standIns = listOf<i32>(size)
  for (let exemplar = 0; exemplar < size; exemplar++) {
    const count = members.counts[exemplar]
    const kind = members.labels[exemplar] * SMALL_COUNT + count
    if (count < SMALL_COUNT && firsts[kind] === 0) firsts[kind] = exemplar + 1
    members.standIns[exemplar] = count < SMALL_COUNT ? firsts[kind] - 1 : exemplar
  }
}

export function standInsOf(sink: Sink): Ints {
  return sink.k === 0 ? changetype<Ints>(0) : changetype<Neighbourhood>(sink).members.standIns
}

/** Takes what a search finds for one query: a neighbourhood, or with k = 0 a sink in JavaScript. */
@unmanaged
export class Sink {
  /** Exemplars further than this are of no interest. */
  bound: f64
  k: i32
  /** In a neighbourhood an exemplar that has one instance fewer, or −1. Otherwise the sink's number. */
  own: i32
}

@unmanaged
export class Neighbourhood extends Sink {
  /** Where the k-th ring starts. */
  lastRing: f64
  nearest: Shell | null
  members: Members
}

/** Replaces each query by an empty neighbourhood. If it is held out, it is of that exemplar. */
export function makeNeighbourhoods(
  members: Members,
  queries: Ints,
  count: i32,
  k: i32,
  heldOut: bool,
): void {
  for (let at = 0; at < count; at++) {
    const made = changetype<Neighbourhood>(take(members.pool, offsetof<Neighbourhood>()))
    made.bound = made.lastRing = Infinity
    made.k = k
    made.own = heldOut ? queries[at] : -1
    made.nearest = null
    made.members = members
    queries[at] = changetype<i32>(made)
  }
}

/** Stand-ins for the sinks of JavaScript that have these bounds. */
export function hostSinks(room: Room, bounds: Floats, count: i32): List<Sink> {
  const start = fit(room, f64(count) * (offsetof<Sink>() + sizeof<usize>()))
  const sinks = changetype<List<Sink>>(start + count * offsetof<Sink>())
  for (let at = 0; at < count; at++) {
    const sink = changetype<Sink>(start + at * offsetof<Sink>())
    sink.bound = bounds[at]
    sink.k = 0
    sink.own = at
    sinks[at] = sink
  }
  return sinks
}

export function boundOf(sink: Sink): f64 {
  return sink.bound
}

export function offer(sink: Sink, exemplar: i32, distance: f64): void {
  if (sink.k === 0) {
    sink.bound = offerHosted(sink.own, exemplar, distance)
    return
  }
  const neighbourhood = changetype<Neighbourhood>(sink)
  const members = neighbourhood.members
  const count = members.counts[exemplar] - i32(exemplar === sink.own)
  if (members.divisors.exists) distance /= members.divisors[exemplar]
  if (count > 0) add(neighbourhood, distance, members.labels[exemplar], count)
}

export function add(neighbourhood: Neighbourhood, distance: f64, label: i32, count: i32): void {
  if (distance - neighbourhood.lastRing >= REACH) return
  const pool = neighbourhood.members.pool
  let previous: Shell | null = null
  let shell = neighbourhood.nearest
  while (shell && shell.distance < distance) {
    previous = shell
    shell = shell.next
  }
  if (shell && shell.distance === distance) return addTo(pool, shell, label, count)

  const added = changetype<Shell>(takeLink(pool))
  added.distance = distance
  added.classes = null
  added.next = shell
  addTo(pool, added, label, count)
  if (previous) previous.next = added
  else neighbourhood.nearest = added
  trim(neighbourhood)
}

function addTo(pool: Pool, shell: Shell, label: i32, count: i32): void {
  for (let entry = shell.classes; entry; entry = after(entry)) {
    if (entry.label !== label) continue
    entry.count += count
    return
  }
  const added = changetype<ClassCount>(takeLink(pool))
  added.label = label
  added.count = count
  added.next = shell.classes
  shell.classes = added
}

/** The first shell of a ring, counting from 1. */
function startOf(neighbourhood: Neighbourhood, ring: i32): Shell | null {
  let start = -Infinity
  for (let shell = neighbourhood.nearest; shell; shell = after(shell)) {
    if (shell.distance - start < EPSILON) continue
    start = shell.distance
    if (--ring === 0) return shell
  }
  return null
}

function distanceOf(shell: Shell | null): f64 {
  return shell ? shell.distance : Infinity
}

/** Drops the shells beyond the k-th ring, and tightens the bound. */
function trim(neighbourhood: Neighbourhood): void {
  const first = startOf(neighbourhood, neighbourhood.k)
  if (!first) return
  const pool = neighbourhood.members.pool
  let last = first
  for (let next = last.next; next && next.distance - first.distance < REACH; next = after(next))
    last = next
  for (let shell = changetype<usize>(last.next); shell !== 0; shell = dropLink(pool, shell)) {
    let entry = changetype<usize>(changetype<Shell>(shell).classes)
    while (entry !== 0) entry = dropLink(pool, entry)
  }
  last.next = null
  neighbourhood.lastRing = first.distance
  neighbourhood.bound = boundAt(neighbourhood, first.distance)
}

function boundAt(neighbourhood: Neighbourhood, lastRing: f64): f64 {
  return (lastRing + REACH) * neighbourhood.members.largestDivisor * LEEWAY
}

/** The bound that a neighbourhood of k rings would have come to. */
export function boundFor(neighbourhood: Neighbourhood, k: i32): f64 {
  return boundAt(neighbourhood, distanceOf(startOf(neighbourhood, k)))
}

/**
 * Whether a ring starts within ε of the shell before it, so that they could be grouped in another
 * way. It looks just as far as a neighbourhood of k rings would reach.
 */
function isAmbiguous(neighbourhood: Neighbourhood, k: i32): bool {
  let start = -Infinity
  let previous = -Infinity
  for (let shell = neighbourhood.nearest; shell; shell = after(shell)) {
    if (shell.distance - start >= EPSILON) {
      if (shell.distance - previous < EPSILON)
        return shell.distance - distanceOf(startOf(neighbourhood, k)) < REACH
      start = shell.distance
    }
    previous = shell.distance
  }
  return false
}

/** Writes the places of the ambiguous ones over the start of a list, and gives their number. */
export function findAmbiguous(neighbourhoods: Ints, count: i32, k: i32): i32 {
  let found = 0
  for (let at = 0; at < count; at++) {
    if (!isAmbiguous(changetype<Neighbourhood>(neighbourhoods[at]), k)) continue
    neighbourhoods[found] = at
    found++
  }
  return found
}
