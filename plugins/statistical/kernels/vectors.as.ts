// Passes over whole vectors, which are `length` bytes long.
import { largerOf, PAIR, plusProduct, sumOf } from './pairs.as'

export function dot(first: usize, second: usize, length: usize): f64 {
  let sum = f64x2.splat(0)
  for (let at: usize = 0; at < length; at += PAIR)
    sum = plusProduct(sum, v128.load(first + at), v128.load(second + at))
  return sumOf(sum)
}

export function steepest(gradient: usize, length: usize): f64 {
  let most = f64x2.splat(0)
  for (let at: usize = 0; at < length; at += PAIR)
    most = f64x2.max(most, f64x2.abs(v128.load(gradient + at)))
  return largerOf(most)
}

/** result = start + distance · direction */
export function advance(
  start: usize,
  distance: f64,
  direction: usize,
  result: usize,
  length: usize,
): void {
  const distances = f64x2.splat(distance)
  for (let at: usize = 0; at < length; at += PAIR)
    v128.store(
      result + at,
      plusProduct(v128.load(start + at), distances, v128.load(direction + at)),
    )
}

/** result = vector / divisors. It gives vector · result. */
export function divide(vector: usize, divisors: usize, result: usize, length: usize): f64 {
  let sum = f64x2.splat(0)
  for (let at: usize = 0; at < length; at += PAIR) {
    const own = v128.load(vector + at)
    const quotient = f64x2.div(own, v128.load(divisors + at))
    v128.store(result + at, quotient)
    sum = plusProduct(sum, own, quotient)
  }
  return sumOf(sum)
}

/** search = kept · search − uphill */
export function turn(search: usize, kept: f64, uphill: usize, length: usize): void {
  const share = f64x2.splat(kept)
  for (let at: usize = 0; at < length; at += PAIR)
    v128.store(
      search + at,
      f64x2.sub(f64x2.mul(share, v128.load(search + at)), v128.load(uphill + at)),
    )
}

/** Turns each x into ln(1 + |x|), with its sign. */
export function temper(vector: usize, result: usize, length: usize): void {
  for (let at: usize = 0; at < length; at += 8) {
    const own = load<f64>(vector + at)
    store<f64>(result + at, copysign(Math.log1p(abs(own)), own))
  }
}
