import type { Address } from '../../src/sdk/kernel'
import { emptyWorkspace, Resident, type Workspace } from './workspace'

/** V8 moves to optimised code only between calls, so the kernel gets so many rows at a time. */
const ROWS_AT_ONCE = 2048

/** Instances with their duplicates merged: an exemplar for each distinct vector and class. */
export interface Exemplars {
  readonly size: number
  readonly width: number
  /** The value codes of one exemplar after another. */
  readonly vectors: Int32Array
  readonly labels: Int32Array
  /** How many instances each stands for. */
  readonly counts: Int32Array
  /** An open-addressed hash table of exemplars plus one, by vector alone. */
  readonly slots: Int32Array
}

export interface Merged {
  readonly exemplars: Exemplars
  /** The exemplar that each row became. */
  readonly exemplarOf: Int32Array
}

/** Turns columns of codes into vectors, one row after another. */
export function interleave(columns: readonly Int32Array[]): Int32Array {
  const workspace = emptyWorkspace()
  return workspace.ints(putColumns(workspace, columns), columns.length * columns[0].length).slice()
}

function putColumns(workspace: Workspace, columns: readonly Int32Array[]): Address {
  const { kernel } = workspace
  const [width, rows] = [columns.length, columns[0].length]
  const vectors = workspace.allocateInts(width * rows)
  const room = kernel.makeRoom()
  columns.forEach((codes, feature) =>
    kernel.spread(workspace.put(codes, room), rows, vectors + 4 * feature, width),
  )
  return vectors
}

/** Merges the duplicate rows of some columns, in order of first appearance. */
export function mergeColumns(columns: readonly Int32Array[], rowLabels?: Int32Array): Merged {
  const workspace = emptyWorkspace()
  const vectors = putColumns(workspace, columns)
  const keep = (distinct: Int32Array): Int32Array => distinct.slice()
  return merge(workspace, vectors, columns[0].length, columns.length, keep, rowLabels)
}

/**
 * Merges duplicates, in order of first appearance. It takes `vectors` over, and packs the
 * distinct ones at its start.
 */
export function mergeDuplicates(
  vectors: Int32Array,
  width: number,
  rowLabels?: Int32Array,
  rowCounts?: Int32Array,
): Merged {
  const workspace = emptyWorkspace()
  const rows = vectors.length / width
  const keep = (distinct: Int32Array): Int32Array => {
    vectors.set(distinct)
    return vectors.subarray(0, distinct.length)
  }
  return merge(workspace, workspace.put(vectors), rows, width, keep, rowLabels, rowCounts)
}

/** @param keep Copies the distinct vectors out of the workspace. */
function merge(
  workspace: Workspace,
  vectors: Address,
  rows: number,
  width: number,
  keep: (distinct: Int32Array) => Int32Array,
  rowLabels?: Int32Array,
  rowCounts?: Int32Array,
): Merged {
  const filled = (length: number, number: number): Address => {
    const address = workspace.allocateInts(length)
    workspace.ints(address, length).fill(number)
    return address
  }
  const slotCount = 2 ** Math.ceil(Math.log2(2 * rows + 2))
  const slots = filled(slotCount, 0)
  const labels = rowLabels ? workspace.put(rowLabels) : filled(rows, 0)
  const counts = rowCounts ? workspace.put(rowCounts) : filled(rows, 1)
  const exemplarOf = workspace.allocateInts(rows)
  const arrays = [vectors, width, labels, counts, slots, slotCount - 1, exemplarOf] as const
  let size = 0
  for (let first = 0; first < rows; first += ROWS_AT_ONCE)
    size = workspace.kernel.merge(...arrays, size, first, Math.min(rows, first + ROWS_AT_ONCE))
  const taken = (address: Address, length: number): Int32Array =>
    workspace.ints(address, length).slice()
  const exemplars = {
    size,
    width,
    vectors: keep(workspace.ints(vectors, size * width)),
    labels: taken(labels, size),
    counts: taken(counts, size),
    slots: taken(slots, slotCount),
  }
  return { exemplars, exemplarOf: taken(exemplarOf, rows) }
}

/** For some features: the new code of each value, and that of all values beyond those. */
export type Recoding = readonly ({ codes: Int32Array; unseen: number } | undefined)[]

export function recoded(vectors: Int32Array, recoding: Recoding): Int32Array {
  if (!recoding.some(Boolean)) return vectors
  const workspace = emptyWorkspace()
  const address = workspace.put(vectors)
  const width = recoding.length
  recoding.forEach((own, offset) => {
    if (!own) return
    const codes = [workspace.put(own.codes), own.codes.length, own.unseen] as const
    workspace.kernel.recode(address + 4 * offset, vectors.length / width, width, ...codes)
  })
  return workspace.ints(address, vectors.length).slice()
}

/** Finds the exemplars, of any class, that have the same vector as one of some items. */
export class ExactMatches {
  private readonly resident: Resident<{ lookup: Address; matches: Address }>

  constructor({ vectors, width, slots, size }: Exemplars, items: Int32Array) {
    this.resident = new Resident((workspace) => {
      const matches = workspace.allocateInts(size)
      const table = [workspace.share(vectors), width, workspace.put(slots)] as const
      const asked = workspace.share(items)
      const lookup = workspace.kernel.makeLookup(...table, slots.length - 1, asked, matches)
      return { lookup, matches }
    })
  }

  get address(): Address {
    return this.resident.get().lookup
  }

  of(row: number): number[] {
    const { workspace } = this.resident
    const { lookup, matches } = this.resident.get()
    const count = workspace.kernel.matchesOf(lookup, row)
    return count === 0 ? [] : [...workspace.ints(matches, count)]
  }
}

/** The first exemplar that has a vector, or else −1. */
export function firstMatch({ vectors, width, slots }: Exemplars, vector: Int32Array): number {
  const mask = slots.length - 1
  let slot = hashOf(vector, 0, width) & mask
  while (slots[slot] !== 0 && !isAt(vector, vectors, (slots[slot] - 1) * width, width))
    slot = (slot + 1) & mask
  return slots[slot] - 1
}

/** The exemplars that have a count, with that count. */
export function withCounts({ vectors, width, labels }: Exemplars, counts: Int32Array): Exemplars {
  const isKept = (_: number, exemplar: number): boolean => counts[exemplar] > 0
  const kept = vectors.filter((_, at) => counts[Math.floor(at / width)] > 0)
  return mergeDuplicates(kept, width, labels.filter(isKept), counts.filter(isKept)).exemplars
}

/** The kernel fills the slots by the same hash. */
export function hashOf(vectors: Int32Array, start: number, width: number): number {
  let hash = 0
  for (let at = start; at < start + width; at++) {
    hash = Math.imul(hash ^ vectors[at], 0x9e3779b1) + 1
    hash ^= hash >>> 15
  }
  return hash
}

function isAt(vector: Int32Array, vectors: Int32Array, start: number, width: number): boolean {
  for (let at = 0; at < width; at++) if (vectors[start + at] !== vector[at]) return false
  return true
}
