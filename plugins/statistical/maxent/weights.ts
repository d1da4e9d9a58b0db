import { mergeDuplicates } from '../../library/exemplars'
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

export function allotWeights(
  clues: Int32Array,
  clueCount: number,
  gold: Int32Array,
  tagCount: number,
): Weights {
  const width = clues.length / gold.length || 0
  const sizes = new Int32Array(clueCount)
  const pairs = Array.from({ length: width }, (_, column) => {
    const own = gold.map((_, at) => clues[at * width + column])
    const { vectors, labels } = mergeDuplicates(own, 1, gold).exemplars
    for (const clue of vectors) if (clue !== NOTHING) sizes[clue]++
    return { owners: vectors.slice(), labels: labels.slice() }
  })
  const many = Math.min(MANY_TAGS, tagCount / 3)
  const starts = new Int32Array(clueCount + 1).fill(2 * RECORDS)
  sizes.forEach(
    (size, clue) => (starts[clue + 1] = starts[clue] + (size >= many ? tagCount : size)),
  )
  const tags = new Uint16Array(starts[clueCount])
  for (let clue = 0; clue < clueCount; clue++)
    if (sizes[clue] >= many) for (let tag = 0; tag < tagCount; tag++) tags[starts[clue] + tag] = tag
  for (const { owners, labels } of pairs) {
    owners.forEach((clue, at) => {
      if (clue !== NOTHING && sizes[clue] < many) tags[starts[clue] + --sizes[clue]] = labels[at]
    })
  }
  return { tagCount, starts, tags, values: new Float32Array(tags.length) }
}

/** Adds a clue's weights to the scores, which are by tag. Only those of the candidates come out right. */
export function addClue(
  { tagCount, starts, tags, values }: Weights,
  clue: number,
  candidates: Int32Array,
  scores: Float64Array,
): void {
  const start = starts[clue]
  const end = starts[clue + 1]
  if (end - start === tagCount)
    for (let at = 0; at < candidates.length; at++)
      scores[candidates[at]] += values[start + candidates[at]]
  else for (let at = start; at < end; at++) scores[tags[at]] += values[at]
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
