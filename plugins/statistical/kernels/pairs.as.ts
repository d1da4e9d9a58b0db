// Arithmetic on pairs of 64-bit numbers. Lengths and offsets are in bytes.

export const PAIR: usize = 16

export function sumOf(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

export function largerOf(pair: v128): f64 {
  return max(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1))
}

/** first + second · third */
export function plusProduct(first: v128, second: v128, third: v128): v128 {
  return f64x2.add(first, f64x2.mul(second, third))
}

export function addAt(address: usize, pair: v128): void {
  v128.store(address, f64x2.add(v128.load(address), pair))
}

/** Reads two 32-bit numbers. */
export function widened(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address))
}

/** Below this, exp gives 0. That keeps clear of subnormal numbers, which are slow. */
const LEAST_EXPONENT = -200.0
/** Adding 1.5 · 2⁵² leaves a rounded number in the lowest bits, here with the bias of an exponent. */
const ROUNDER = 6755399441055744.0 + 1023
// prettier-ignore
const CONSTANTS = memory.data<f64>([
  LEAST_EXPONENT, Math.LOG2E, ROUNDER,
  // −ln 2 in two parts, of which the first can be multiplied exactly.
  -0.6931471803691238, -1.9082149292705877e-10,
  // 1 / n!
  1.0, 1.0, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
  1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800.0,
])

/** V8 reads a constant from memory sooner than it builds one. */
function constant(index: usize): v128 {
  return v128.load64_splat(CONSTANTS + 8 * index)
}

/** Two terms of the series of exp, over the power of the first. */
function twoTerms(power: usize, rest: v128): v128 {
  return plusProduct(constant(5 + power), constant(6 + power), rest)
}

/** exp of numbers up to 0, as 2ⁿ · exp(rest). */
function exp(exponent: v128): v128 {
  const bounded = f64x2.pmax(exponent, constant(0))
  const rounded = plusProduct(constant(2), bounded, constant(1))
  const whole = f64x2.sub(rounded, constant(2))
  const rest = plusProduct(plusProduct(bounded, whole, constant(3)), whole, constant(4))
  const square = f64x2.mul(rest, rest)
  const fourth = f64x2.mul(square, square)
  let series = twoTerms(12, rest)
  series = plusProduct(plusProduct(twoTerms(8, rest), twoTerms(10, rest), square), series, fourth)
  series = plusProduct(plusProduct(twoTerms(4, rest), twoTerms(6, rest), square), series, fourth)
  series = plusProduct(plusProduct(twoTerms(0, rest), twoTerms(2, rest), square), series, fourth)
  const result = f64x2.mul(series, i64x2.shl(rounded, 52))
  return v128.andnot(result, f64x2.lt(exponent, constant(0)))
}

export function largest(numbers: usize, length: usize): f64 {
  let top = v128.load(numbers)
  for (let at = PAIR; at < length; at += PAIR) top = f64x2.pmax(top, v128.load(numbers + at))
  return largerOf(top)
}

/** Turns each score into exp(score − top), and gives their sum. */
export function exponentiate(scores: usize, length: usize, top: f64): f64 {
  const tops = f64x2.splat(top)
  let sum = f64x2.splat(0)
  for (let at = scores; at < scores + length; at += PAIR) {
    const power = exp(f64x2.sub(v128.load(at), tops))
    v128.store(at, power)
    sum = f64x2.add(sum, power)
  }
  return sumOf(sum)
}
