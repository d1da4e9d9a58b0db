// The network's sums. kernel.ts describes the arrays. Weights have 32 bits and their sums 64, and
// each sum has one order, which stored models depend on.

/** `width` is the number of units and `span` that of edits, each with its padding. */
export let units: usize, width: usize, edits: usize, span: usize
export let outputs: usize, outputSquares: usize, scores: usize
export let levels: usize, active: usize, blame: usize, inputs: usize, steps: usize

const OUTPUT_RATE = 0.05
/** Added to the summed squared gradients, so that the first steps are no leaps. */
const OUTPUT_DAMPING = 1.0
/** A smaller error in an edit's probability is not worth correcting. */
const LEAST_ERROR = 2e-3

/** `active` lists up to here the units whose sums are above 0. */
let activeEnd: usize

export function clear(): void {
  for (let at: usize = 0; at < 8 * width; at += 16) {
    v128.store(levels + at, f64x2.splat(0))
    v128.store(blame + at, f64x2.splat(0))
  }
}

/** Adds some vectors to the levels. The three that follow them in `inputs` must be all zeros. */
export function add(count: usize): void {
  const end = inputs + 4 * count
  // WebAssembly cannot prefetch, but reading for nothing does as well.
  let fetched: u32 = 0
  for (let at = inputs; at < end; at += 4)
    fetched ^= load<u32>(load<usize>(at)) ^ load<u32>(load<usize>(at) + 4 * width - 4)
  store<u32>(active, fetched)
  for (let unit: usize = 0; unit < width; unit += 8) sumEight(end, unit)
}

/** Scales the levels, and sets the scores from those above 0. */
export function score(scale: f64): void {
  let next = active
  for (let unit: usize = 0; unit < units; unit++) {
    const sum = load<f64>(levels + 8 * unit)
    store<f64>(levels + 8 * unit, sum * scale)
    store<usize>(next, unit)
    next += 4 * <usize>(sum > 0)
  }
  activeEnd = next
  for (let edit: usize = 0; edit < span; edit += 8) scoreEight(edit)
}

function widened(address: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(address))
}

function sumOfFour(a: usize, b: usize, c: usize, d: usize): v128 {
  return f64x2.add(f64x2.add(f64x2.add(widened(a), widened(b)), widened(c)), widened(d))
}

function sumEight(end: usize, unit: usize): void {
  const own = levels + 8 * unit
  let first = v128.load(own)
  let second = v128.load(own, 16)
  let third = v128.load(own, 32)
  let fourth = v128.load(own, 48)
  for (let at = inputs; at < end; at += 16) {
    const a = load<usize>(at) + 4 * unit
    const b = load<usize>(at, 4) + 4 * unit
    const c = load<usize>(at, 8) + 4 * unit
    const d = load<usize>(at, 12) + 4 * unit
    first = f64x2.add(first, sumOfFour(a, b, c, d))
    second = f64x2.add(second, sumOfFour(a + 8, b + 8, c + 8, d + 8))
    third = f64x2.add(third, sumOfFour(a + 16, b + 16, c + 16, d + 16))
    fourth = f64x2.add(fourth, sumOfFour(a + 24, b + 24, c + 24, d + 24))
  }
  storeEight(own, first, second, third, fourth)
}

function scoreEight(edit: usize): void {
  let first = f64x2.splat(0)
  let second = first
  let third = first
  let fourth = first
  for (let at = active; at < activeEnd; at += 4) {
    const unit = load<usize>(at)
    const level = v128.load64_splat(levels + 8 * unit)
    const row = outputs + 8 * (unit * span + edit)
    first = f64x2.add(first, f64x2.mul(level, v128.load(row)))
    second = f64x2.add(second, f64x2.mul(level, v128.load(row, 16)))
    third = f64x2.add(third, f64x2.mul(level, v128.load(row, 32)))
    fourth = f64x2.add(fourth, f64x2.mul(level, v128.load(row, 48)))
  }
  storeEight(scores + 8 * edit, first, second, third, fourth)
}

function storeEight(to: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(to, first)
  v128.store(to, second, 16)
  v128.store(to, third, 32)
  v128.store(to, fourth, 48)
}

/** Corrects the outputs by the errors in `scores`, sets `blame`, and gives its mean square. */
export function correctOutputs(pace: f64): f64 {
  const energy = sumOfSquares(levels)
  for (let edit: usize = 0; edit < edits; edit++) {
    const error = load<f64>(scores + 8 * edit)
    if (abs(error) < LEAST_ERROR) continue
    const squares = <f32>(load<f32>(outputSquares + 4 * edit) + (error * error * energy) / units)
    store<f32>(outputSquares + 4 * edit, squares)
    const step = (pace * OUTPUT_RATE * error) / sqrt<f64>(<f64>squares + OUTPUT_DAMPING)
    for (let at = active; at < activeEnd; at += 4) {
      const unit = load<usize>(at)
      const output = outputs + 8 * (unit * span + edit)
      const weight = load<f64>(output)
      store<f64>(blame + 8 * unit, load<f64>(blame + 8 * unit) + error * weight)
      store<f64>(output, <f32>(weight + step * load<f64>(levels + 8 * unit)))
    }
  }
  return sumOfSquares(blame) / units
}

/** Over the active units. */
function sumOfSquares(numbers: usize): f64 {
  let sum = 0.0
  for (let at = active; at < activeEnd; at += 4) {
    const number = load<f64>(numbers + 8 * load<usize>(at))
    sum += number * number
  }
  return sum
}

/** Adds to the vector of each input its step times `blame`. */
export function correctInputs(count: usize): void {
  const first = blame
  const end = first + 8 * width
  for (let input: usize = 0; input < count; input++) {
    const step = v128.load64_splat(steps + 8 * input)
    let weights = load<usize>(inputs + 4 * input)
    for (let at = first; at < end; at += 32, weights += 16) {
      const low = f64x2.add(widened(weights), f64x2.mul(step, v128.load(at)))
      const high = f64x2.add(widened(weights + 8), f64x2.mul(step, v128.load(at, 16)))
      v128.store64_lane(weights, f32x4.demote_f64x2_zero(low), 0)
      v128.store64_lane(weights, f32x4.demote_f64x2_zero(high), 0, 8)
    }
  }
}
