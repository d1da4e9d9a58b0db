// Lists of integers in fewer bytes. The time to store or send a sheet goes by its bytes.
import { LIMITS } from '../../../core/limits'
import { integersOf, joined } from './sql'

export type Narrow = Uint8Array | Uint16Array | Int32Array

/** The same numbers, in the narrowest array that holds them. */
export function narrowed(numbers: Int32Array): Narrow {
  let bits = 0
  for (let at = 0; at < numbers.length; at++) bits |= numbers[at]
  if (bits >>> 16 !== 0) return numbers
  return bits >>> 8 === 0 ? new Uint8Array(numbers) : new Uint16Array(numbers)
}

/** Reads a blob that has `width` bytes for each number, or without that four. */
export function widened(blob: Uint8Array, width: number | null): Int32Array {
  if (width === 1) return new Int32Array(blob)
  return width === 2 ? new Int32Array(new Uint16Array(joined([blob]).buffer)) : integersOf(blob)
}

/**
 * The first number and the length of each stretch that counts up by one, with the `count` of all
 * the numbers. If that is no shorter, the numbers themselves, without a count.
 */
export function inStretches(numbers: Int32Array): { blob: Int32Array; count?: number } {
  const pairs: number[] = []
  for (let start = 0, end = 1; start < numbers.length; start = end++) {
    while (end < numbers.length && numbers[end] === numbers[end - 1] + 1) end++
    if (pairs.push(numbers[start], end - start) >= numbers.length) return { blob: numbers }
  }
  return { blob: new Int32Array(pairs), count: numbers.length }
}

export function fromStretches(blob: Uint8Array, count: number | null): Int32Array {
  const pairs = integersOf(blob)
  if (count === null) return pairs
  const total = pairs.reduce((sum, number, at) => sum + (at % 2) * Math.abs(number), 0)
  // A study's sheet has the rows of two files. A stranger's project may claim any number.
  if (total !== count || count > 2 * LIMITS.rows.most)
    throw new Error('A list of rows in this project is damaged.')
  const numbers = new Int32Array(count)
  for (let pair = 0, at = 0; pair < pairs.length; pair += 2) {
    for (let step = 0; step < pairs[pair + 1]; step++) numbers[at++] = pairs[pair] + step
  }
  return numbers
}
