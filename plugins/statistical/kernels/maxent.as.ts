// Scores a token's tags, and takes a step of training. maxent/kernel.ts describes the arrays.
// A clue's weights are seldom in the cache. So each stage takes all the clues, with few branches,
// and the processor waits for many at once.
import { exponentiate, largest, widened } from './pairs.as'

export let tagCount: usize, width: usize
export let starts: usize, tags: usize, values: usize, squares: usize
export let clues: usize, readsTags: usize, examples: usize, lists: usize
export let shown: usize, dense: usize, sparse: usize, touched: usize, steps: usize
export let scores: usize, shares: usize, errors: usize, erring: usize

/** The gold tag, and where the candidates and the records start and end in `lists`. */
const EXAMPLE: usize = 20
/** An error in a probability that is too small to be worth a step. */
const NEGLIGIBLE = 0.002

/** `dense` lists the first weight of each clue that has every tag, and `touched` all other weights. */
let denseEnd: usize, touchedEnd: usize

/** Sets the scores of some candidates from the first clues of `shown`. Other tags' are spoilt. */
export function score(shownCount: usize, candidates: usize, count: usize): void {
  const sparseEnd = sortClues(shownCount)
  if (count * 3 < tagCount) sumForEach(candidates, count)
  else sumForAll()
  let end = touched
  for (let clue = sparse; clue < sparseEnd; clue += 8) {
    for (let at = load<usize>(clue), last = load<usize>(clue, 4); at < last; at++, end += 8) {
      const tag = <usize>load<u16>(tags + 2 * at)
      addWeight(tag, at)
      store<usize>(end, tag)
      store<usize>(end, at, 4)
    }
  }
  touchedEnd = end
}

function addWeight(tag: usize, weight: usize): void {
  store<f64>(scores + 8 * tag, load<f64>(scores + 8 * tag) + load<f32>(values + 4 * weight))
}

function sortClues(shownCount: usize): usize {
  let denseAt = dense
  let sparseAt = sparse
  for (let clue = shown; clue < shown + 4 * shownCount; clue += 4) {
    const bounds = starts + 4 * load<usize>(clue)
    const start = load<usize>(bounds)
    const isDense = <usize>(load<usize>(bounds, 4) - start === tagCount)
    store<usize>(denseAt, start)
    store<u64>(sparseAt, load<u64>(bounds))
    denseAt += 4 * isDense
    sparseAt += 8 - 8 * isDense
  }
  denseEnd = denseAt
  // WebAssembly cannot prefetch, but reading for nothing does as well.
  let fetched: u32 = 0
  for (let clue = sparse; clue < sparseAt; clue += 8)
    fetched ^= load<u32>(values + 4 * load<usize>(clue)) ^ load<u16>(tags + 2 * load<usize>(clue))
  store<u32>(steps, fetched)
  return sparseAt
}

function sumForEach(candidates: usize, count: usize): void {
  for (let at = candidates; at < candidates + 4 * count; at += 4) {
    const column = values + 4 * load<usize>(at)
    let sum = 0.0
    for (let clue = dense; clue < denseEnd; clue += 4)
      sum += load<f32>(column + 4 * load<usize>(clue))
    store<f64>(scores + 8 * load<usize>(at), sum)
  }
}

function sumForAll(): void {
  const end = denseEnd
  for (let tag: usize = 0; tag < tagCount; tag += 8) {
    const column = values + 4 * tag
    let first = f64x2.splat(0)
    let second = first
    let third = first
    let fourth = first
    for (let clue = dense; clue < end; clue += 4) {
      const from = column + 4 * load<usize>(clue)
      first = f64x2.add(first, widened(from))
      second = f64x2.add(second, widened(from + 8))
      third = f64x2.add(third, widened(from + 16))
      fourth = f64x2.add(fourth, widened(from + 24))
    }
    const to = scores + 8 * tag
    v128.store(to, first)
    v128.store(to, second, 16)
    v128.store(to, third, 32)
    v128.store(to, fourth, 48)
  }
}

/**
 * Takes one step of AdaGrad, and says whether there was anything to learn.
 * @param seed Of a xorshift generator, which draws 24 bits for each clue.
 * @param least A clue whose draw is lower is hidden.
 */
export function learnFrom(index: usize, hidesTags: u32, seed: u32, least: u32, rate: f64): bool {
  const example = examples + EXAMPLE * index
  const candidates = lists + 4 * load<usize>(example, 4)
  const count = load<usize>(example, 8) - load<usize>(example, 4)
  score(chooseClues(index, hidesTags, seed, least), candidates, count)
  addRecords(lists + 4 * load<usize>(example, 12), lists + 4 * load<usize>(example, 16))
  const erringEnd = findErrors(candidates, count, load<usize>(example))
  if (erringEnd === erring) return false
  adjust(listSteps(erringEnd), rate)
  for (let at = erring; at < erringEnd; at += 4) store<f64>(errors + 8 * load<usize>(at), 0)
  return true
}

function chooseClues(index: usize, hidesTags: u32, bits: u32, least: u32): usize {
  const own = clues + 4 * width * index
  let count: usize = 0
  for (let column: usize = 0; column < width; column++) {
    bits ^= bits << 13
    bits ^= bits >> 17
    bits ^= bits << 5
    const clue = load<i32>(own + 4 * column)
    const isHidden = hidesTags & load<u8>(readsTags + column)
    store<i32>(shown + 4 * count, clue)
    count += (<u32>(clue >= 0)) & (<u32>(bits >> 8 >= least)) & ~isHidden
  }
  return count
}

function addRecords(first: usize, end: usize): void {
  for (let record = first; record < end; record += 8, touchedEnd += 8) {
    addWeight(load<usize>(record), load<usize>(record, 4))
    store<u64>(touchedEnd, load<u64>(record))
  }
}

/** Sets `errors` for the tags that it lists in `erring`, and gives the end of that list. */
function findErrors(candidates: usize, count: usize, gold: usize): usize {
  for (let at: usize = 0; at < count; at++)
    store<f64>(shares + 8 * at, load<f64>(scores + 8 * load<usize>(candidates + 4 * at)))
  store<f64>(shares + 8 * count, -Infinity)
  const length: usize = 8 * (count + (count & 1))
  const sum = exponentiate(shares, length, largest(shares, length))
  const least = (NEGLIGIBLE * sum) / 2
  let end = erring
  for (let at: usize = 0; at < count; at++) {
    const tag = load<usize>(candidates + 4 * at)
    const power = load<f64>(shares + 8 * at)
    // Most tags are spared the division.
    if (power < least && tag !== gold) continue
    const error = power / sum - <f64>(tag === gold)
    if (abs(error) < NEGLIGIBLE) continue
    store<f64>(errors + 8 * tag, error)
    store<usize>(end, tag)
    end += 4
  }
  return end
}

/** Lists in `steps` each weight whose tag has an error, and gives the end of the list. */
function listSteps(erringEnd: usize): usize {
  let end = steps
  for (let at = erring; at < erringEnd; at += 4) {
    const tag = load<usize>(at)
    for (let clue = dense; clue < denseEnd; clue += 4, end += 8) {
      store<usize>(end, tag)
      store<usize>(end, load<usize>(clue) + tag, 4)
    }
  }
  for (let at = touched; at < touchedEnd; at += 8) {
    store<u64>(end, load<u64>(at))
    end += 8 * <usize>(load<u64>(errors + 8 * load<usize>(at)) !== 0)
  }
  return end
}

function adjust(end: usize, rate: f64): void {
  for (let step = steps; step < end; step += 8) {
    const error = load<f64>(errors + 8 * load<usize>(step))
    const weight: usize = 4 * load<usize>(step, 4)
    const square = load<f32>(squares + weight) + error * error
    store<f32>(squares + weight, <f32>square)
    store<f32>(values + weight, <f32>(load<f32>(values + weight) - (rate * error) / sqrt(square)))
  }
}
