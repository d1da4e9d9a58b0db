import type { Corpus } from '../../../src/sdk'
import { softmax } from '../../library/softmax'
import { candidateFinder } from './candidates'
import { clueFinder, type ClueFinder } from './clues'
import { startMaxent, withWeights, type MaxentKernel } from './kernel'
import type { Model } from './model'
import { readsTags, type Place } from './templates'
import { describeTokens, NOTHING, symbolOfTag, Symbols, TAG, type Tokens } from './tokens'
import { addRecords, recordsOf } from './weights'

/** The tags that are worth trying for a token, the likeliest first, as judged without its neighbours' tags. */
export interface Shortlist {
  readonly tags: readonly number[]
  readonly scores: readonly number[]
  readonly probabilities: readonly number[]
}

const LONGEST_SHORTLIST = 8
/** A tag is tried unless the best is this many times as likely. */
const WORST_ODDS = 5000
const CERTAIN = [1]

/** Applies a model's weights to the tokens of one corpus. */
export class Scorer {
  readonly tokens: Tokens
  private readonly candidatesOf: (word: number) => Int32Array
  private readonly wordSets: readonly ClueFinder[]
  private readonly tagSets: readonly ClueFinder[]
  private readonly kernel: MaxentKernel

  constructor(
    private readonly model: Model,
    items: Corpus,
  ) {
    const { wordTags, symbols, clueSets, commonWords, tagNames } = model
    const knowledge = [{ wordTags, start: 0, end: items.rows }]
    this.tokens = describeTokens(items, knowledge, new Symbols(symbols, false))
    this.candidatesOf = candidateFinder(wordTags, commonWords)
    const findersFor = (ofTags: boolean): ClueFinder[] =>
      clueSets
        .filter(({ template }) => readsTags(template) === ofTags)
        .map((set) => clueFinder(set, this.tokens.attributes))
    this.wordSets = findersFor(false)
    this.tagSets = findersFor(true)
    this.kernel = withWeights(
      startMaxent(tagNames.length, clueSets.length),
      model.weights,
      tagNames.length,
    )
  }

  shortlist(place: Place): Shortlist {
    const candidates = this.candidatesAt(place.row)
    if (candidates.length === 1)
      return { tags: [candidates[0]], scores: [0], probabilities: CERTAIN }
    const byTag = this.score(this.wordSets, place, candidates)
    this.addRecords(place.row, byTag)
    const tags = bestOf(candidates, byTag)
    const scores = tags.map((tag) => byTag[tag])
    const probabilities = scores.slice()
    softmax(probabilities)
    return { tags, scores, probabilities }
  }

  /** Supposes that a token has a tag, until another is supposed. */
  suppose(row: number, tag: number): void {
    this.tokens.attributes[TAG][row] = symbolOfTag(tag)
  }

  /** The probability of each tag on a token's shortlist, given the tags supposed around it. */
  probabilities(place: Place, { tags, scores, probabilities }: Shortlist): readonly number[] {
    if (tags.length === 1) return probabilities
    const byTag = this.score(this.tagSets, place, tags)
    const result = scores.slice()
    for (let at = 0; at < tags.length; at++) result[at] += byTag[tags[at]]
    softmax(result)
    return result
  }

  candidatesAt(row: number): Int32Array {
    return this.candidatesOf(this.tokens.words[row])
  }

  addRecords(row: number, scores: Float64Array): void {
    const { wordTags, weights } = this.model
    addRecords(
      weights,
      recordsOf(wordTags, this.tokens.words[row], this.tokens.otherCases[row]),
      scores,
    )
  }

  /** Sums the clues of some sets, by tag. Only the candidates' sums are right, until the next call. */
  private score(
    sets: readonly ClueFinder[],
    place: Place,
    candidates: ArrayLike<number>,
  ): Float64Array {
    const { functions, arrays, addresses } = this.kernel
    const { shown, lists, scores } = arrays
    let count = 0
    for (let at = 0; at < sets.length; at++) {
      const clue = sets[at](place)
      if (clue !== NOTHING) shown[count++] = clue
    }
    for (let at = 0; at < candidates.length; at++) lists[at] = candidates[at]
    functions.score(count, addresses.lists, candidates.length)
    return scores
  }
}

/** The candidates that make the shortlist. A tie goes to the lower tag. */
function bestOf(candidates: Int32Array, scores: Float64Array): number[] {
  let top = -Infinity
  for (let at = 0; at < candidates.length; at++) top = Math.max(top, scores[candidates[at]])
  const best: number[] = []
  let least = top - Math.log(WORST_ODDS)
  for (let at = 0; at < candidates.length; at++) {
    const tag = candidates[at]
    if (scores[tag] < least) continue
    let place = best.length
    for (
      ;
      place > 0 && (scores[tag] - scores[best[place - 1]] || best[place - 1] - tag) > 0;
      place--
    )
      best[place] = best[place - 1]
    best[place] = tag
    if (best.length > LONGEST_SHORTLIST) least = scores[best.pop() ?? tag]
  }
  return best
}
