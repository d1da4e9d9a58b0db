import { isKnown, tokensOf, type WordTags } from '../../library/tagging/word-tags'
import { NOTHING } from './tokens'

/**
 * Clue c has the weights from `starts[c]` up to `starts[c + 1]`: one for each tag that it was seen
 * with or, if those are many, one for every tag in order. The weights of the records come first.
 */
export interface Weights {
  readonly tagCount: number
  readonly starts: Int32Array
  readonly tags: Uint16Array
  readonly values: Float32Array
}

/** A clue that is seen with this many tags, or a third of all, gets a weight for every tag. */
const MANY_TAGS = 12
/** Counts are graded by their binary logarithm, up to this many grades. */
const GRADES = 8
/** The weights for how often a word has had a tag, and how often not. All tags share them. */
const RECORDS = GRADES * GRADES

/** Gives the clues their weights, one set after another. */
export class Allotment {
  /** The examples in order of their tags, so that a clue's tag is new unless it is its last. */
  private readonly order: Int32Array
  private readonly sortedTags: Int32Array
  private readonly every: Uint16Array
  /** Room for one set: each clue's count of tags, its last tag, and all pairs of clue and tag. */
  private readonly sizes: Int32Array
  private readonly last: Int32Array
  private readonly pairs: Int32Array
  private readonly sets: Pick<Weights, 'starts' | 'tags'>[] = []
  private clueCount = 0
  private weightCount = 2 * RECORDS

  constructor(
    gold: Int32Array,
    private readonly tagCount: number,
  ) {
    const byTag = Array.from({ length: tagCount }, (): number[] => [])
    gold.forEach((tag, example) => byTag[tag].push(example))
    this.order = new Int32Array(byTag.flat())
    this.sortedTags = gold.toSorted()
    this.every = new Uint16Array(byTag.keys())
    this.sizes = new Int32Array(gold.length)
    this.last = new Int32Array(gold.length)
    this.pairs = new Int32Array(2 * gold.length)
  }

  /** @param clues Each example's number among the set's `count` clues, or `NOTHING`. */
  add(clues: Int32Array, count: number): void {
    const { sizes, pairs, tagCount, weightCount } = this
    const length = this.listPairs(clues, count)
    const many = Math.min(MANY_TAGS, tagCount / 3)
    const starts = new Int32Array(count)
    for (let clue = 0; clue < count; clue++) {
      starts[clue] = this.weightCount
      this.weightCount += sizes[clue] >= many ? tagCount : sizes[clue]
    }
    const tags = new Uint16Array(this.weightCount - weightCount)
    for (let clue = 0; clue < count; clue++)
      if (sizes[clue] >= many) tags.set(this.every, starts[clue] - weightCount)
    for (let at = 0; at < length; at += 2) {
      const clue = pairs[at]
      if (sizes[clue] < many) tags[starts[clue] - weightCount + --sizes[clue]] = pairs[at + 1]
    }
    this.sets.push({ starts, tags })
    this.clueCount += count
  }

  /** They are all zero. */
  weights(): Weights {
    const starts = new Int32Array(this.clueCount + 1).fill(this.weightCount, -1)
    const tags = new Uint16Array(this.weightCount)
    let clue = 0
    for (const set of this.sets) {
      starts.set(set.starts, clue)
      tags.set(set.tags, starts[clue])
      clue += set.starts.length
    }
    return { tagCount: this.tagCount, starts, tags, values: new Float32Array(tags.length) }
  }

  private listPairs(clues: Int32Array, count: number): number {
    const { order, sortedTags, pairs } = this
    const sizes = this.sizes.fill(0, 0, count)
    const last = this.last.fill(NOTHING, 0, count)
    let length = 0
    for (let at = 0; at < order.length; at++) {
      const clue = clues[order[at]]
      if (clue === NOTHING || last[clue] === sortedTags[at]) continue
      sizes[clue]++
      pairs[length++] = clue
      pairs[length++] = last[clue] = sortedTags[at]
    }
    return length
  }
}

/** Each tag that a word has had, and then its other case, followed by the weight for its record. */
export function recordsOf(wordTags: WordTags, word: number, otherCase: number): number[] {
  const { starts, tags, counts } = wordTags
  const records: number[] = []
  for (let kind = 0; kind < 2; kind++) {
    const own = kind === 0 ? word : otherCase
    if (!isKnown(wordTags, own)) continue
    const tokens = tokensOf(wordTags, own)
    for (let at = starts[own]; at < starts[own + 1]; at++)
      records.push(
        tags[at],
        kind * RECORDS + gradeOf(counts[at]) * GRADES + gradeOf(tokens - counts[at]),
      )
  }
  return records
}

export function addRecords(
  { values }: Weights,
  records: readonly number[],
  scores: Float64Array,
): void {
  for (let at = 0; at < records.length; at += 2) scores[records[at]] += values[records[at + 1]]
}

function gradeOf(count: number): number {
  return Math.min(GRADES - 1, 32 - Math.clz32(count))
}
