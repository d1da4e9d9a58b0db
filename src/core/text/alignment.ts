import { Dictionary } from '../data/column'
import { printedLetter, startsWithMark } from '../../sdk/text/letters'

export interface Entry {
  readonly letters: readonly string[]
  readonly phonemes: readonly string[]
}

/** Each letter with its phonemes between spaces, which are none if it is silent. */
export type Alignment = readonly (readonly [letter: string, sounds: string])[]

/** A letter stands for no phoneme, one, or two. */
const MOST_PHONEMES = 2
/** What is tried where a character is a whole syllable. */
const MORE_PHONEMES = [3, 4, 5]
/** The weight of a pairing before anything is learned, by its number of phonemes. */
const FIRST_WEIGHTS = [0.3, 1, 0.02, 0.02, 0.02, 0.02]
const MOST_ROUNDS = 30
/** The gain in log likelihood, for each word, at which learning stops. */
const LEAST_GAIN = 1e-3
/** A path must be this much likelier than another to win, so that rounding never breaks a tie. */
const CLEARLY = 1 + 1e-9
/** The chance of a much longer word could fall below the smallest number. */
export const MOST_LETTERS = 100
/** The ranges that Unicode sets aside for such scripts. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/**
 * For each entry, how many phonemes each of its letters stands for, or nothing if it cannot be
 * aligned. Learns P(phonemes | letter) by expectation-maximisation over all monotone alignments,
 * and then takes the likeliest alignment of each word.
 * With `mayWiden`, a letter takes more than two phonemes if most words need that.
 */
export function align(entries: readonly Entry[], mayWiden = true): (number[] | undefined)[] {
  const most = mayWiden ? mostPhonemesIn(entries) : MOST_PHONEMES
  const pairings = new Pairings(most)
  const lattices = entries.map((entry) =>
    canAlign(entry, most) ? pairings.latticeOf(entry) : undefined,
  )
  const usable = lattices.filter((lattice) => lattice !== undefined)
  let weights: Float64Array = Float64Array.from(pairings.lengths, (length) => FIRST_WEIGHTS[length])
  let before = -Infinity
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const counts = new Float64Array(weights.length)
    let likelihood = 0
    for (const lattice of usable) likelihood += addExpectedCounts(lattice, weights, counts)
    weights = pairings.sharesOfEachLetter(counts)
    if (likelihood - before < LEAST_GAIN * usable.length) break
    // The first weights are no probabilities, so their likelihood is no mark to beat.
    if (round > 0) before = likelihood
  }
  return lattices.map((lattice) => lattice && likeliestPath(lattice, weights))
}

/** `x→k s · e→∅`. It has no dotted circles, which beside Latin letters would be drawn twice. */
export function writeAlignment(alignment: Alignment): string {
  // Without a left-to-right mark, the arrows after Arabic or Hebrew letters would point backwards.
  const mark = alignment.some(([letter]) => RIGHT_TO_LEFT.test(letter)) ? '\u200e' : ''
  const shown = (letter: string): string =>
    startsWithMark(letter) ? letter : printedLetter(letter)
  return alignment
    .map(([letter, sounds]) => `${mark}${shown(letter)}${mark}→${sounds || '∅'}`)
    .join(' · ')
}

function mostPhonemesIn(entries: readonly Entry[]): number {
  const shareWith = (most: number): number =>
    entries.filter((entry) => canAlign(entry, most)).length / entries.length
  if (shareWith(MOST_PHONEMES) >= 0.5) return MOST_PHONEMES
  return MORE_PHONEMES.find((most) => shareWith(most) >= 0.95) ?? MOST_PHONEMES
}

function canAlign({ letters, phonemes }: Entry, most: number): boolean {
  return letters.length <= MOST_LETTERS && phonemes.length <= most * letters.length
}

/**
 * Every way to align one word. Node `letter * width + phoneme` has that many of each behind it,
 * and `edges` holds triples of a node, a later node and the pairing between them, in node order.
 */
interface Lattice {
  readonly nodes: number
  readonly width: number
  readonly edges: Int32Array
}

/** Numbers each pairing of a letter with phonemes. */
class Pairings {
  /** The number of phonemes in each pairing. */
  readonly lengths: number[] = []
  private readonly letterOf: number[] = []
  private readonly letters = new Dictionary()
  private readonly sounds = new Dictionary()
  private readonly byLetterAndSound: number[][] = []

  /** @param most The most phonemes that a letter stands for. */
  constructor(private readonly most: number) {}

  latticeOf({ letters, phonemes }: Entry): Lattice {
    const { most } = this
    const choices = most + 1
    const width = phonemes.length + 1
    const sounds = Array.from({ length: width * choices }, (_, index) => {
      const start = Math.floor(index / choices)
      return this.sounds.codeOf(phonemes.slice(start, start + (index % choices)).join(' '))
    })
    const edges: number[] = []
    letters.forEach((letter, at) => {
      const code = this.letters.codeOf(letter)
      const leastAfter = phonemes.length - most * (letters.length - at - 1)
      for (let start = 0; start <= Math.min(phonemes.length, most * at); start++) {
        const longest = Math.min(most, phonemes.length - start)
        for (let length = Math.max(0, leastAfter - start); length <= longest; length++) {
          const pairing = this.pairingOf(code, sounds[start * choices + length], length)
          edges.push(at * width + start, (at + 1) * width + start + length, pairing)
        }
      }
    })
    return { nodes: (letters.length + 1) * width, width, edges: new Int32Array(edges) }
  }

  sharesOfEachLetter(counts: Float64Array): Float64Array {
    const totals = new Float64Array(this.letters.values.length)
    counts.forEach((count, pairing) => (totals[this.letterOf[pairing]] += count))
    return counts.map((count, pairing) => count && count / totals[this.letterOf[pairing]])
  }

  private pairingOf(letter: number, sound: number, length: number): number {
    const bySound = (this.byLetterAndSound[letter] ??= [])
    if (bySound[sound] === undefined) {
      bySound[sound] = this.letterOf.push(letter) - 1
      this.lengths.push(length)
    }
    return bySound[sound]
  }
}

/** The forward-backward algorithm. Gives the word's log likelihood. */
function addExpectedCounts(
  { nodes, edges }: Lattice,
  weights: Float64Array,
  counts: Float64Array,
): number {
  const forward = new Array<number>(nodes).fill(0)
  forward[0] = 1
  for (let at = 0; at < edges.length; at += 3) {
    forward[edges[at + 1]] += forward[edges[at]] * weights[edges[at + 2]]
  }
  const total = forward[nodes - 1]
  if (total < 1e-300) return 0
  const backward = new Array<number>(nodes).fill(0)
  backward[nodes - 1] = 1 / total
  for (let at = edges.length - 3; at >= 0; at -= 3) {
    const onward = weights[edges[at + 2]] * backward[edges[at + 1]]
    backward[edges[at]] += onward
    counts[edges[at + 2]] += forward[edges[at]] * onward
  }
  return Math.log(total)
}

/** Viterbi's algorithm. Of equal paths it takes the one that sounds first, as in `aa` for `aː -`. */
function likeliestPath(
  { nodes, width, edges }: Lattice,
  weights: Float64Array,
): number[] | undefined {
  const best = new Float64Array(nodes)
  const next = new Int32Array(nodes)
  best[nodes - 1] = 1
  for (let at = edges.length - 3; at >= 0; at -= 3) {
    const chance = weights[edges[at + 2]] * best[edges[at + 1]]
    if (chance <= best[edges[at]] * CLEARLY) continue
    best[edges[at]] = chance
    next[edges[at]] = edges[at + 1]
  }
  if (best[0] === 0) return undefined
  const lengths: number[] = []
  for (let node = 0; node < nodes - 1; node = next[node]) lengths.push(next[node] - node - width)
  return lengths
}
