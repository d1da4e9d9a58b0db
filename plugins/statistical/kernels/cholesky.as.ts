// Cholesky's method for two matrices at once, one in each half of a pair. A matrix is stored as its
// lower triangle, line by line. The factor takes its place, with reciprocals on the diagonal.
import { PAIR, plusProduct, sumOf } from './pairs.as'

function products(first: usize, second: usize, length: usize): v128 {
  let even = f64x2.splat(0)
  let odd = even
  let at: usize = 0
  for (; at + PAIR < length; at += 2 * PAIR) {
    even = plusProduct(even, v128.load(first + at), v128.load(second + at))
    odd = plusProduct(odd, v128.load(first + at, 16), v128.load(second + at, 16))
  }
  if (at < length) even = plusProduct(even, v128.load(first + at), v128.load(second + at))
  return f64x2.add(even, odd)
}

/** Solves with the first lines of the factor, in place. */
function substitute(factor: usize, vector: usize, length: usize): void {
  for (let at: usize = 0, line = factor; at < length; at += PAIR, line += at) {
    const rest = f64x2.sub(v128.load(vector + at), products(line, vector, at))
    v128.store(vector + at, f64x2.mul(rest, v128.load(line + at)))
  }
}

/** Factorises one line of matrix + ridge · identity, after those before it. */
export function factorise(matrix: usize, index: usize, ridge: f64): void {
  const length = PAIR * index
  const line = matrix + (length * (index + 1)) / 2
  substitute(matrix, line, length)
  const rest = f64x2.sub(v128.load(line + length), products(line, line, length))
  // Only rounding could make the rest negative.
  const pivot = f64x2.add(f64x2.abs(rest), f64x2.splat(ridge))
  v128.store(line + length, f64x2.div(f64x2.splat(1), f64x2.sqrt(pivot)))
}

/**
 * Solves matrix · result = vector, for the pairs at the `count` offsets that `places` lists, and
 * gives vector · result.
 */
export function solve(
  factor: usize,
  places: usize,
  count: usize,
  vector: usize,
  result: usize,
  scratch: usize,
): f64 {
  for (let at: usize = 0; at < count; at++)
    v128.store(scratch + PAIR * at, v128.load(vector + load<usize>(places + 4 * at)))
  substitute(factor, scratch, PAIR * count)
  const size = sumOf(products(scratch, scratch, PAIR * count))
  for (let at = count; at-- > 0;) {
    const line = factor + (PAIR * at * (at + 1)) / 2
    const own = f64x2.mul(v128.load(scratch + PAIR * at), v128.load(line + PAIR * at))
    v128.store(result + load<usize>(places + 4 * at), own)
    const opposite = f64x2.neg(own)
    for (let other: usize = 0; other < PAIR * at; other += PAIR)
      v128.store(
        scratch + other,
        plusProduct(v128.load(scratch + other), opposite, v128.load(line + other)),
      )
  }
  return size
}
