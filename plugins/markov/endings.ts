import { hasDigit, hasHyphen, startsWithCapital } from '../library/tagging/spelling'
import { tokensOf, type WordTags } from '../library/tagging/word-tags'
import { lowerBound } from './sorted'

/** The rare words in the order of their keys, so that those with the same ending lie together. */
export interface Endings {
  /** A word's shape, and then its last characters backwards. */
  readonly keys: readonly string[]
  readonly words: Int32Array
  readonly longest: number
}

export const SHAPES = [
  'plain',
  'with a capital',
  'with a digit',
  'with a hyphen',
  'without letters',
]

/** An ending's own words outweigh the estimate from the next shorter one once they are this many. */
const SHORTER_WEIGHT = 5
/** Estimates from at least this many words are worth keeping. */
const MANY_WORDS = 32
const LAST_UNIT = '\uffff'

export function collectEndings(wordTags: WordTags, rare: number, longest: number): Endings {
  const entries = wordTags.words
    .flatMap((form, word) => {
      const tokens = tokensOf(wordTags, word)
      return tokens > 0 && tokens <= rare ? [{ word, key: partsOf(form, longest).join('') }] : []
    })
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
  return {
    keys: entries.map(({ key }) => key),
    words: Int32Array.from(entries, ({ word }) => word),
    longest,
  }
}

function partsOf(form: string, longest: number): string[] {
  return [String(shapeOf(form)), ...[...form].reverse().slice(0, longest)]
}

/** A place in `SHAPES`. */
function shapeOf(form: string): number {
  if (startsWithCapital(form)) return 1
  if (hasDigit(form)) return 2
  if (!/\p{L}/u.test(form)) return 4
  return hasHyphen(form) ? 3 : 0
}

/** Estimates P(tag | spelling) by successive abstraction: each ending refines the next shorter. */
export class Guesser {
  private readonly kept = new Map<string, Float64Array>()
  private readonly overall: Float64Array

  constructor(
    private readonly endings: Endings,
    private readonly wordTags: WordTags,
  ) {
    const { totals } = wordTags
    const sum = totals.reduce((a, b) => a + b + 0.5, 0)
    const shares = Float64Array.from(totals, (count) => (count + 0.5) / sum)
    this.overall = this.refined(shares, 0, endings.keys.length)
  }

  /** The probability of every tag. None is zero. The caller must not change them. */
  guess(form: string): Float64Array {
    const { keys, longest } = this.endings
    let estimate = this.overall
    let [key, start, end] = ['', 0, keys.length]
    for (const part of partsOf(form, longest)) {
      key += part
      start = lowerBound(keys, key, start, end)
      end = lowerBound(keys, key + LAST_UNIT, start, end)
      if (start === end) break
      estimate = this.kept.get(key) ?? this.refined(estimate, start, end)
      if (end - start >= MANY_WORDS) this.kept.set(key, estimate)
    }
    return estimate
  }

  /** Each word counts once, shared among its tags. */
  private refined(shorter: Float64Array, start: number, end: number): Float64Array {
    const { starts, tags, counts } = this.wordTags
    const share = 1 / (end - start + SHORTER_WEIGHT)
    const estimate = shorter.slice()
    for (let tag = 0; tag < estimate.length; tag++) estimate[tag] *= SHORTER_WEIGHT * share
    for (const word of this.endings.words.subarray(start, end)) {
      const each = share / tokensOf(this.wordTags, word)
      for (let at = starts[word]; at < starts[word + 1]; at++)
        estimate[tags[at]] += each * counts[at]
    }
    return estimate
  }
}
