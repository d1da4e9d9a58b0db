// Conjugate gradients for four classes at once. Each cue has a number for each of them, in two pairs.
const PAIR: usize = 16
const QUAD: usize = 32

export let cueCount: usize = 0
/** Sparse lines: the cues of each row with its frequency, or each cue's partners with their counts. */
export let starts: usize = 0
export let cues: usize = 0
export let amounts: usize = 0
export let solution: usize = 0
export let residual: usize = 0
export let direction: usize = 0
export let product: usize = 0
/** For each class: the squared length of its residual, and that at which it is done. */
export let squares: usize = 0
export let enough: usize = 0

function itemAt(list: usize, at: usize): usize {
  return load<usize>(list + 4 * at)
}

function addTo(place: usize, amount: v128): void {
  v128.store(place, f64x2.add(v128.load(place), amount))
}

/** product = C · direction, where the lines are those of C. */
export function multiplyByTable(): void {
  for (let cue: usize = 0, at: usize = 0; cue < cueCount; cue++) {
    let first = f64x2.splat(0)
    let second = first
    for (const end = itemAt(starts, cue + 1); at < end; at++) {
      const own = direction + QUAD * itemAt(cues, at)
      const count = v128.load64_splat(amounts + 8 * at)
      first = f64x2.add(first, f64x2.mul(count, v128.load(own)))
      second = f64x2.add(second, f64x2.mul(count, v128.load(own, PAIR)))
    }
    v128.store(product + QUAD * cue, first)
    v128.store(product + QUAD * cue, second, PAIR)
  }
}

/** The same, where the lines are the rows, and C is never made. */
export function multiplyByRows(rows: usize): void {
  memory.fill(product, 0, QUAD * cueCount)
  for (let row: usize = 0; row < rows; row++) {
    const start = itemAt(starts, row)
    const end = itemAt(starts, row + 1)
    let first = f64x2.splat(0)
    let second = first
    for (let at = start; at < end; at++) {
      const own = direction + QUAD * itemAt(cues, at)
      first = f64x2.add(first, v128.load(own))
      second = f64x2.add(second, v128.load(own, PAIR))
    }
    const frequency = v128.load64_splat(amounts + 8 * row)
    first = f64x2.mul(first, frequency)
    second = f64x2.mul(second, frequency)
    for (let at = start; at < end; at++) {
      const own = product + QUAD * itemAt(cues, at)
      addTo(own, first)
      addTo(own + PAIR, second)
    }
  }
}

function dot(one: usize, other: usize): v128 {
  let sum = f64x2.splat(0)
  for (let at: usize = 0; at < QUAD * cueCount; at += QUAD)
    sum = f64x2.add(sum, f64x2.mul(v128.load(one + at), v128.load(other + at)))
  return sum
}

/** Takes one step, once `product` has been worked out. A class that is done stays where it is. */
export function step(): void {
  const end = QUAD * cueCount
  for (let pair: usize = 0; pair < QUAD; pair += PAIR) {
    const before = v128.load(squares + pair)
    const isBusy = f64x2.gt(before, v128.load(enough + pair))
    const length = v128.and(isBusy, f64x2.div(before, dot(direction + pair, product + pair)))
    for (let at = pair; at < end; at += QUAD) {
      addTo(solution + at, f64x2.mul(length, v128.load(direction + at)))
      addTo(residual + at, f64x2.neg(f64x2.mul(length, v128.load(product + at))))
    }
    const after = dot(residual + pair, residual + pair)
    v128.store(squares + pair, after)
    const kept = v128.and(isBusy, f64x2.div(after, before))
    for (let at = pair; at < end; at += QUAD) {
      const turned = f64x2.mul(kept, v128.load(direction + at))
      v128.store(direction + at, f64x2.add(v128.load(residual + at), turned))
    }
  }
}
