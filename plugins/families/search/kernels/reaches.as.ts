// For each step on a scale of distances, the bitset of the boxes whose reach is there or beyond.
import { exclude } from './bitsets.as'

/** This many binary digits tell the steps of a doubling apart. */
const STEP_DIGITS = 2
/** The exponent of 2⁻¹⁴ in single precision. */
const FIRST_STEP = (127 - 14) << STEP_DIGITS
const STEPS = 24 << STEP_DIGITS

/** The length of a full bitset. */
export let bitsetBytes: usize

export function reachingBytes(): usize {
  return bitsetBytes * STEPS
}

/** The exponent and first digits of a number rise with it. */
function stepOf(distance: f64): usize {
  const magnitude = reinterpret<i32>(<f32>distance) >> (23 - STEP_DIGITS)
  return max(0, min(STEPS - 1, magnitude - FIRST_STEP))
}

/** All boxes that reach this far, and a few that nearly do. */
export function asFarAs(reaching: usize, distance: f64): usize {
  return reaching + bitsetBytes * stepOf(distance)
}

export function shrink(reaching: usize, box: usize, from: f64, to: f64): void {
  const last = asFarAs(reaching, to)
  for (let bitset = asFarAs(reaching, from); bitset > last; bitset -= bitsetBytes)
    exclude(bitset, box)
}
