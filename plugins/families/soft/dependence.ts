// Finds the question that best splits a family. A set of members is a bit for each, so that two
// questions are crossed by counting bits.
import { sortStart } from '../../library/splitter'
import { codeCount, NO_LEVEL, TOP_LEVEL, type Coded, type Types } from './coding'

/** Asks whether a feature's code is from `low` to `high`. */
export interface Split {
  readonly feature: number
  readonly low: number
  readonly high: number
  /** How much of the weighted variance in the family's values the answer accounts for. Above 0. */
  readonly need: number
}

/** A larger family is judged by this many of its members, evenly spaced. */
const JUDGED = 32
/** The most features whose question is tried. */
const MOST_TRIED = 12

export function passes({ low, high }: Split, code: number): boolean {
  return code >= low && code <= high
}

export class Dependence {
  private readonly judged = new Int32Array(JUDGED)
  private readonly codes = new Int32Array(JUDGED)
  private readonly membersWith: Int32Array
  /** The questions that tell some judged members from others, feature by feature. */
  private readonly firsts: Int32Array
  private readonly yeses: Int32Array
  private readonly yesCounts: Int32Array
  private readonly lows: Int32Array
  private readonly highs: Int32Array
  private readonly worths: Float64Array
  /** Each feature's most even question, and its weighted variance. */
  private readonly evenest: Int32Array
  private readonly variances: Float64Array
  private asked = 0
  private size = 0

  constructor(
    private readonly types: Types,
    private readonly features: readonly Coded[],
    private readonly weights: Float64Array,
  ) {
    const most = (JUDGED + 1) * features.length
    this.membersWith = new Int32Array(features.reduce((n, one) => Math.max(n, codeCount(one)), 0))
    this.firsts = new Int32Array(features.length + 1)
    this.yeses = new Int32Array(most)
    this.yesCounts = new Int32Array(most)
    this.lows = new Int32Array(most)
    this.highs = new Int32Array(most)
    this.worths = new Float64Array(most)
    this.evenest = new Int32Array(features.length)
    this.variances = new Float64Array(features.length)
  }

  bestSplit(order: Int32Array, start: number, end: number): Split | undefined {
    const size = (this.size = Math.min(JUDGED, end - start))
    if (size < 2) return undefined
    for (let at = 0; at < size; at++)
      this.judged[at] = order[start + Math.floor((at * (end - start)) / size)]
    const { variances, features, firsts } = this
    this.asked = 0
    for (let feature = 0; feature < features.length; feature++) this.ask(feature)

    const least =
      features.length > MOST_TRIED ? variances.toSorted()[features.length - MOST_TRIED] : 0
    let [best, most] = [-1, 0]
    for (let feature = 0, tried = 0; feature < features.length && tried < MOST_TRIED; feature++) {
      if (variances[feature] === 0 || variances[feature] < least) continue
      tried++
      const question = this.evenest[feature]
      const [first, last] = [firsts[feature], firsts[feature + 1]]
      const own = this.explained(question, first, last)
      const others = this.explained(question, 0, first) + this.explained(question, last, this.asked)
      // Counts lose nothing of independent symbols, but a mean distance blurs a wide range.
      if (others === 0 && !features[feature].scale) continue
      if (own + others > most) [best, most] = [feature, own + others]
    }
    if (best < 0) return undefined
    const question = this.evenest[best]
    const need = (most * (end - start)) / size
    return { feature: best, low: this.lows[question], high: this.highs[question], need }
  }

  /** Lists a feature's questions: one for each symbol, or for each gap between numbers. */
  private ask(feature: number): void {
    const { judged, codes, membersWith, size } = this
    const { vectors, width } = this.types
    let count = 0
    for (let at = 0; at < size; at++) {
      const code = vectors[judged[at] * width + feature]
      if (membersWith[code] === 0) codes[count++] = code
      membersWith[code] |= 1 << at
    }
    this.variances[feature] = 0
    const bySize = this.features[feature].scale !== undefined
    if (bySize) sortStart(codes, count)
    for (let at = 0, upTo = 0; at < count; at++) {
      const code = codes[at]
      const members = membersWith[code]
      membersWith[code] = 0
      upTo |= members
      if (!bySize) {
        if (count > 1) this.add(feature, members, code, code, 1)
      } else if (at + 1 < count) {
        const gap = codes[at + 1] === NO_LEVEL ? 1 : (codes[at + 1] - code) / TOP_LEVEL
        // Two symbols differ in two questions, and two numbers in this one alone.
        this.add(feature, upTo, 0, code, 2 * gap)
      }
    }
    this.firsts[feature + 1] = this.asked
  }

  private add(feature: number, yes: number, low: number, high: number, gap: number): void {
    const question = this.asked++
    const count = bitCount(yes)
    this.yeses[question] = yes
    this.yesCounts[question] = count
    this.lows[question] = low
    this.highs[question] = high
    this.worths[question] = this.weights[feature] * gap
    const variance = this.weights[feature] * count * (this.size - count)
    if (variance <= this.variances[feature]) return
    this.variances[feature] = variance
    this.evenest[feature] = question
  }

  /** The weighted sum of squares between a question's two sides, in the answers to some others. */
  private explained(question: number, first: number, end: number): number {
    const { yeses, yesCounts, worths, size } = this
    const yes = yeses[question]
    const count = yesCounts[question]
    let sum = 0
    for (let other = first; other < end; other++) {
      const excess = size * bitCount(yes & yeses[other]) - count * yesCounts[other]
      sum += worths[other] * excess * excess
    }
    return sum / (size * count * (size - count))
  }
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
