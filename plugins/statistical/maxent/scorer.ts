import type { Corpus } from '../../../src/sdk'
import { softmax } from '../softmax'
import { candidateFinder } from './candidates'
import { findClue, type ClueSet } from './clues'
import type { Model } from './model'
import { readsTags, type Place } from './templates'
import { describeTokens, NOTHING, symbolOfTag, Symbols, TAG, type Tokens } from './tokens'
import { addClue, addRecords, recordsOf } from './weights'

/** The tags that are worth trying for a token, the likeliest first, as judged without its neighbours' tags. */
export interface Shortlist {
  readonly tags: Int32Array
  readonly scores: Float64Array
  readonly probabilities: Float64Array
}

const LONGEST_SHORTLIST = 8
/** A tag is tried unless the best is this many times as likely. */
const WORST_ODDS = 5000

/** Applies a model's weights to the tokens of one corpus. */
export class Scorer {
  readonly tokens: Tokens
  private readonly candidatesOf: (word: number) => Int32Array
  private readonly wordSets: readonly ClueSet[]
  private readonly tagSets: readonly ClueSet[]
  private readonly byTag: Float64Array

  constructor(
    private readonly model: Model,
    items: Corpus,
  ) {
    const { wordTags, symbols, clueSets, commonWords, tagNames } = model
    const knowledge = [{ wordTags, start: 0, end: items.rows }]
    this.tokens = describeTokens(items, knowledge, new Symbols(symbols, false))
    this.candidatesOf = candidateFinder(wordTags, commonWords)
    this.wordSets = clueSets.filter(({ template }) => !readsTags(template))
    this.tagSets = clueSets.filter(({ template }) => readsTags(template))
    this.byTag = new Float64Array(tagNames.length)
  }

  shortlist(place: Place): Shortlist {
    const { byTag } = this
    const candidates = this.candidatesAt(place.row)
    for (const tag of candidates) byTag[tag] = 0
    if (candidates.length > 1) {
      this.addClues(this.wordSets, place, candidates)
      this.addRecords(place.row, byTag)
    }
    const least =
      candidates.reduce((top, tag) => Math.max(top, byTag[tag]), -Infinity) - Math.log(WORST_ODDS)
    const tags = candidates
      .filter((tag) => byTag[tag] >= least)
      .sort((a, b) => byTag[b] - byTag[a] || a - b)
      .subarray(0, LONGEST_SHORTLIST)
    const scores = new Float64Array(tags).map((tag) => byTag[tag])
    const probabilities = scores.slice()
    softmax(probabilities)
    return { tags, scores, probabilities }
  }

  /** Supposes that a token has a tag, until another is supposed. */
  suppose(row: number, tag: number): void {
    this.tokens.attributes[TAG][row] = symbolOfTag(tag)
  }

  /** The probability of each tag on a token's shortlist, given the tags supposed around it. */
  probabilities(place: Place, { tags, scores, probabilities }: Shortlist): Float64Array {
    if (tags.length === 1) return probabilities
    const { byTag } = this
    for (let at = 0; at < tags.length; at++) byTag[tags[at]] = scores[at]
    this.addClues(this.tagSets, place, tags)
    const result = new Float64Array(tags.length)
    for (let at = 0; at < tags.length; at++) result[at] = byTag[tags[at]]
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

  private addClues(sets: readonly ClueSet[], place: Place, candidates: Int32Array): void {
    for (const set of sets) {
      const clue = findClue(set, this.tokens.attributes, place)
      if (clue !== NOTHING) addClue(this.model.weights, clue, candidates, this.byTag)
    }
  }
}
