import type { Context, Corpus, Prediction } from '../../src/sdk'
import { isKnown } from '../library/tagging/word-tags'
import { Consultation } from './case-base'
import type { Model } from './model'
import { openText, wordAt, type Text } from './text'

/**
 * Tags from left to right, without asking a classifier about one token at a time. All tokens are
 * classified at once, on guesses at the tags before them. Those whose guesses prove wrong are
 * classified again, until none is left. After n rounds a sentence's first n tags are final, so the
 * result is that of going from left to right; most texts need fewer than ten rounds.
 */
export class Tagging {
  readonly text: Text
  private readonly known: Consultation
  private readonly unknown: Consultation
  /** The classifier's latest answer for each token. */
  private readonly answers: Prediction[]
  /** How far ahead a tag can matter. */
  private readonly reach: number
  private readonly isWaiting: Uint8Array
  private waiting = { known: [] as number[], unknown: [] as number[] }

  constructor(model: Model, items: Corpus, context: Context) {
    this.text = openText(items, model.vocabulary)
    this.known = new Consultation(model.known, this.text, context)
    this.unknown = new Consultation(model.unknown, this.text, context)
    this.answers = new Array<Prediction>(items.rows)
    const cues = [...model.known.pattern, ...model.unknown.pattern]
    this.reach = Math.max(0, ...cues.map(({ kind, place }) => (kind === 'tag' ? -place : 0)))
    this.isWaiting = new Uint8Array(items.rows)
  }

  run(progress?: (share: number) => void): void {
    for (let row = 0; row < this.answers.length; row++) this.enqueue(row)
    for (let round = 1; this.waiting.known.length + this.waiting.unknown.length > 0; round++) {
      this.classifyWaiting('known')
      this.classifyWaiting('unknown')
      progress?.(1 - 0.3 ** round)
    }
  }

  isKnownAt(row: number): boolean {
    return isKnown(this.text.vocabulary, wordAt(this.text, row))
  }

  consultationFor(row: number): Consultation {
    return this.isKnownAt(row) ? this.known : this.unknown
  }

  /** A known word's probability is shared among its own tags and the answer alone. */
  predictionAt(row: number): Prediction {
    const label = this.text.tags[row]
    const { tags } = this.consultationFor(row).base
    const isOpen = !this.isKnownAt(row)
    const distribution: [number, number][] = []
    let sum = 0
    for (const entry of this.answers[row].distribution) {
      const tag = tags[entry[0]]
      if (!isOpen && tag !== label && !this.canHave(row, tag)) continue
      distribution.push([tag, entry[1]])
      sum += entry[1]
    }
    for (const entry of distribution) entry[1] /= sum
    return { label, distribution: sum > 0 ? distribution : [[label, 1]] }
  }

  /** Whether the dictionary has ruled out the classifier's answer. */
  isOverruled(row: number): boolean {
    const word = wordAt(this.text, row)
    if (!this.isKnownAt(row) || this.text.vocabulary.listed[word] === 0) return false
    return !this.canHave(row, this.known.base.tags[this.answers[row].label])
  }

  private enqueue(row: number): void {
    if (this.isWaiting[row] === 1) return
    this.isWaiting[row] = 1
    this.waiting[this.isKnownAt(row) ? 'known' : 'unknown'].push(row)
  }

  private classifyWaiting(kind: 'known' | 'unknown'): void {
    const rows = new Int32Array(this.waiting[kind])
    if (rows.length === 0) return
    this.waiting[kind] = []
    let at = 0
    for (const answer of this[kind].classify(rows)) {
      this.isWaiting[rows[at]] = 0
      this.answers[rows[at++]] = answer
    }
    for (at = 0; at < rows.length; at++) this.settle(rows[at], this[kind].base.tags)
  }

  private settle(row: number, tagOfClass: readonly number[]): void {
    const { tags, sentences } = this.text
    const tag = this.isOverruled(row) ? this.bestAllowed(row) : tagOfClass[this.answers[row].label]
    if (tag === tags[row]) return
    tags[row] = tag
    for (let next = row + 1; next <= row + this.reach && sentences[next] === sentences[row]; next++)
      this.enqueue(next)
  }

  /** Of equally likely tags, the one that the word has most often. */
  private bestAllowed(row: number): number {
    const { starts, tags } = this.text.vocabulary
    const word = wordAt(this.text, row)
    const shares = new Map(
      this.answers[row].distribution.map(([label, share]) => [this.known.base.tags[label], share]),
    )
    return tags
      .subarray(starts[word], starts[word + 1])
      .reduce((best, tag) => ((shares.get(tag) ?? 0) > (shares.get(best) ?? 0) ? tag : best))
  }

  private canHave(row: number, tag: number): boolean {
    const { starts, tags } = this.text.vocabulary
    const word = wordAt(this.text, row)
    for (let at = starts[word]; at < starts[word + 1]; at++) if (tags[at] === tag) return true
    return false
  }
}
