// The glossed sentences that are most like a new one. They tend to be of the same story and the same
// annotator, and so tell which of two like glosses is wanted.
import type { Candidate } from './candidates'
import { formOf } from './lexicon'
import { append, kept } from '../library/maps'
import type { Allomorph, Inventory } from './model'
import { PhraseIndex } from './phrases'

/** How many sentences count, and in how many a stem may be that finds them. */
const [NEAREST, COMMON] = [20, 100]
/** Keeps a gloss that is rare everywhere from counting for much. */
const SMOOTHING = 0.1

export class SentenceIndex {
  readonly phrases: PhraseIndex
  /** By the form of a stem, the sentences that have it. */
  private readonly byStem = new Map<string, number[]>()
  /** By its hash, the number of each gloss. */
  private readonly numbers = new Map<number, number>()
  /** For each sentence, its distinct glosses. */
  private readonly glosses: number[][]
  /** For each gloss, the share of the sentences that have it. */
  private readonly usual: Float64Array
  /** For the sentence at hand: the weighted share of the like ones that have each gloss. */
  private readonly shares: Float64Array
  private readonly likeness: Float64Array

  constructor(inventory: Inventory) {
    const { sentences, entries, allomorphs } = inventory
    this.phrases = new PhraseIndex(inventory)
    const { numbers, byStem } = this
    const forms = allomorphs.map(formOf)
    const own = forms.map(({ glossHash }) => kept(numbers, glossHash, () => numbers.size))
    this.likeness = new Float64Array(sentences.length)
    this.usual = new Float64Array(numbers.size)
    this.glosses = sentences.map((words, sentence) => {
      const glosses = new Set<number>()
      for (const word of words)
        for (const part of entries[word].parts) {
          glosses.add(own[part])
          const stem = stemOf(allomorphs[part], forms[part].plain)
          if (stem && byStem.get(stem)?.at(-1) !== sentence) append(byStem, stem, sentence)
        }
      for (const gloss of glosses) this.usual[gloss] += 1 / sentences.length
      return [...glosses]
    })
    this.shares = new Float64Array(numbers.size)
  }

  /**
   * Gives for a candidate how much commoner its glosses are in like sentences than elsewhere, in
   * nats. That holds until the next call.
   * @param guesses The first guess at each word.
   * @param isHidden Whether a sentence is held out.
   */
  supportFrom(
    guesses: readonly (Candidate | undefined)[],
    isHidden: (sentence: number) => boolean,
  ): (candidate: Candidate) => number {
    const { shares, usual, numbers, likeness } = this
    const found = this.compare(guesses, isHidden)
    if (found.length === 0) return () => 0
    const nearest = mostAlike(found, likeness)
    const total = nearest.reduce((sum, sentence) => sum + likeness[sentence] ** 3, 0)
    shares.fill(0)
    for (const sentence of nearest) {
      const share = likeness[sentence] ** 3 / total
      for (const gloss of this.glosses[sentence]) shares[gloss] += share
    }
    for (const sentence of found) likeness[sentence] = 0
    return ({ pieces }) => {
      let ratio = 1
      for (const { meaning } of pieces) {
        const gloss = numbers.get(meaning.hash)
        if (gloss !== undefined) ratio *= (shares[gloss] + SMOOTHING) / (usual[gloss] + SMOOTHING)
      }
      return Math.log(ratio)
    }
  }

  /** The sentences that share a stem with the guesses. Each gets as its `likeness` the summed rarity of those. */
  private compare(
    guesses: readonly (Candidate | undefined)[],
    isHidden: (sentence: number) => boolean,
  ): number[] {
    const { likeness } = this
    const stems = new Set<string>()
    for (const guess of guesses)
      for (const { allomorph, form } of guess?.pieces ?? [])
        stems.add(stemOf(allomorph, form.plain))
    const found: number[] = []
    for (const stem of stems) {
      const all = this.byStem.get(stem)
      if (!all || all.length > COMMON) continue
      const sentences = all.filter((sentence) => !isHidden(sentence))
      const rarity = Math.log(1 + likeness.length / sentences.length)
      for (const sentence of sentences) {
        if (likeness[sentence] === 0) found.push(sentence)
        likeness[sentence] += rarity
      }
    }
    return found
  }
}

function mostAlike(sentences: readonly number[], likeness: Float64Array): number[] {
  const best: number[] = []
  for (const sentence of sentences) {
    let at = best.length
    for (; at > 0 && likeness[best[at - 1]] < likeness[sentence]; at--)
      if (at < NEAREST) best[at] = best[at - 1]
    if (at < NEAREST) best[at] = sentence
  }
  return best
}

function stemOf({ isStem, shape }: Allomorph, plain: string): string {
  return isStem ? plain || shape : ''
}
