// Finds the edits that turn each training word into its form.
import { adding, DROP, KEEP, STOP } from './edits'
import { EDGE, spreadSample, type Alphabet, type Pair } from './words'

/** What the last edit was: `KEEP`, `DROP` or this. The start counts as `KEEP`. */
const ADD = 2
const KINDS = 3
/** A code that no segment has. */
const AT_END = 1
/** How many pairs the weights are learned from, and how often. */
const SAMPLE = 1500
const ROUNDS = 6
/** So many counts from all segments together are added to each segment's own. */
const SMOOTHING = 5
/** A path must be this much better than another to win, so that rounding never breaks a tie. */
const CLEARLY = 1e-9

/**
 * The weight of each edit, by the kind of the last one. That of an addition also depends on the
 * segment just read, and that of keeping or dropping on the next.
 */
export interface Aligner {
  /** How many codes of segments there are, and how many can be added. */
  readonly size: number
  readonly addable: number
  /** At `(read * KINDS + last) * addable + segment`. The segment `EDGE` stands for adding no more. */
  readonly add: Float64Array
  /** At `(next * KINDS + last) * 2 + edit`. */
  readonly move: Float64Array
}

/** Expectation-maximisation over all the ways to make each form. The weights end as logarithms. */
export function learnAligner(pairs: readonly Pair[], { segments, addable }: Alphabet): Aligner {
  const size = segments.length
  const blank = (): Aligner => ({
    size,
    addable,
    add: new Float64Array(size * KINDS * addable),
    move: new Float64Array(size * KINDS * 2),
  })
  let weights = firstWeights(blank())
  const sample = spreadSample(pairs, SAMPLE)
  for (let round = 0; round < ROUNDS; round++) {
    const counts = blank()
    for (const pair of sample) addExpectedCounts(pair, weights, counts)
    weights = sharesOf(counts)
  }
  return { size, addable, add: weights.add.map(Math.log), move: weights.move.map(Math.log) }
}

/** They favour unbroken runs of kept segments, and dropping before adding. */
function firstWeights({ size, addable, add, move }: Aligner): Aligner {
  const ofAdding = [0.1, 0.2, 0.2]
  const ofMoving = [1, 0.1, 0.3, 0.2, 0.3, 0.09]
  return {
    size,
    addable,
    add: add.map((_, at) =>
      at % addable === EDGE ? 1 : ofAdding[Math.floor(at / addable) % KINDS],
    ),
    move: move.map((_, at) => ofMoving[at % ofMoving.length]),
  }
}

function sharesOf({ size, addable, add, move }: Aligner): Aligner {
  const shares = (counts: Float64Array, width: number): Float64Array => {
    const overall = new Float64Array(KINDS * width).fill(0.01)
    counts.forEach((count, at) => (overall[at % overall.length] += count))
    const normalise = (numbers: Float64Array): Float64Array => {
      for (let start = 0; start < numbers.length; start += width) {
        const row = numbers.subarray(start, start + width)
        const total = row.reduce((sum, count) => sum + count)
        row.forEach((count, at) => (row[at] = count / total))
      }
      return numbers
    }
    normalise(overall)
    return normalise(counts.map((count, at) => count + SMOOTHING * overall[at % overall.length]))
  }
  return { size, addable, add: shares(add, addable), move: shares(move, 2) }
}

/** An arc has the nodes that it joins, and the places of its weights in `add` and `move`. */
const ARC = 4
/** Working space: the arcs of a pair, and figures for its nodes. */
let arcs = new Int32Array(0)
let [forward, backward] = [new Float64Array(0), new Float64Array(0)]
let sources = new Int32Array(0)

function putArc(at: number, from: number, to: number, add: number, move: number): number {
  arcs[at] = from
  arcs[at + 1] = to
  arcs[at + 2] = add
  arcs[at + 3] = move
  return at + ARC
}

/**
 * Lists in `arcs` each edit that can be made on the way from the word to the form, and gives their
 * end. An addition has no `move`, which is then -1.
 */
function listArcs(pair: Pair, { size, addable }: Aligner): number {
  const { word, form } = pair
  const { codes } = word
  if (sources.length <= lastNode(pair)) {
    sources = new Int32Array(2 * lastNode(pair))
    ;[forward, backward] = [new Float64Array(sources.length), new Float64Array(sources.length)]
    arcs = new Int32Array(sources.length * KINDS * ARC)
  }
  let end = 0
  const row = (form.length + 1) * KINDS
  for (let read = 0; read <= codes.length; read++) {
    // An ending owes little to the word's last segment, and a segment that is new has no weights.
    const isInside = read > 0 && read < codes.length && codes[read - 1] < size
    const behind = isInside ? codes[read - 1] : read > 0 ? AT_END : EDGE
    const next = read < codes.length && codes[read] < size ? codes[read] : EDGE
    for (let written = 0; written <= form.length; written++) {
      const node = read * row + written * KINDS
      const isAfterKept = read > 0 && written > 0 && codes[read - 1] === form[written - 1]
      // No path comes by keeping a segment that the form does not have there.
      for (let last = isAfterKept || node === 0 ? KEEP : DROP; last < KINDS; last++) {
        const add = (behind * KINDS + last) * addable
        if (written < form.length && form[written] < addable)
          end = putArc(end, node + last, node + KINDS + ADD, add + form[written], -1)
        if (read === codes.length) {
          if (written === form.length) end = putArc(end, node + last, node + KINDS, add, -1)
          continue
        }
        const move = (next * KINDS + last) * 2
        end = putArc(end, node + last, node + row + DROP, add, move + DROP)
        if (written < form.length && codes[read] === form[written])
          end = putArc(end, node + last, node + row + KINDS + KEEP, add, move + KEEP)
      }
    }
  }
  return end
}

/** The node that follows `STOP`. */
function lastNode({ word, form }: Pair): number {
  return (word.codes.length + 1) * (form.length + 1) * KINDS
}

/** The forward-backward algorithm. */
function addExpectedCounts(pair: Pair, weights: Aligner, counts: Aligner): void {
  const end = lastNode(pair)
  const length = listArcs(pair, weights)
  const [listed, ahead, behind] = [arcs, forward.fill(0, 0, end + 1), backward.fill(0, 0, end + 1)]
  const weightAt = (at: number): number =>
    weights.add[listed[at + 2]] * (listed[at + 3] < 0 ? 1 : weights.move[listed[at + 3]])
  ahead[0] = 1
  for (let at = 0; at < length; at += ARC) ahead[listed[at + 1]] += ahead[listed[at]] * weightAt(at)
  // The chance of a very long pair falls below what a number can hold.
  if (ahead[end] < 1e-290) return
  behind[end] = 1 / ahead[end]
  for (let at = length - ARC; at >= 0; at -= ARC) {
    const from = listed[at]
    if (ahead[from] === 0) continue
    const onward = weightAt(at) * behind[listed[at + 1]]
    behind[from] += onward
    counts.add[listed[at + 2]] += ahead[from] * onward
    if (listed[at + 3] >= 0) counts.move[listed[at + 3]] += ahead[from] * onward
  }
}

/** The Viterbi algorithm, on the logarithms of the weights. */
export function likeliestEdits(pair: Pair, aligner: Aligner): number[] {
  const { add: ofAdding, move: ofMoving } = aligner
  const end = lastNode(pair)
  const length = listArcs(pair, aligner)
  const [listed, best] = [arcs, forward.fill(-Infinity, 1, end + 1)]
  sources.fill(0, 0, end + 1)
  best[0] = 0
  for (let at = 0; at < length; at += ARC) {
    const to = listed[at + 1]
    const move = listed[at + 3]
    const score = best[listed[at]] + ofAdding[listed[at + 2]] + (move < 0 ? 0 : ofMoving[move])
    if (score <= best[to] + CLEARLY) continue
    best[to] = score
    sources[to] = listed[at]
  }
  const edits = [STOP]
  let written = pair.form.length
  for (let node = sources[end]; node > 0; node = sources[node]) {
    const kind = node % KINDS
    if (kind !== DROP) written--
    edits.push(kind === ADD ? adding(pair.form[written]) : kind)
  }
  return edits.reverse()
}
