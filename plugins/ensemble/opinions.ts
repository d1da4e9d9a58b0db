import type { Prediction } from '../../src/sdk'

/** Each member's prediction for one token. */
export type Opinions = readonly Prediction[]

/** Reads the members' predictions in step, so that none has to be kept. */
export function* inStep(predictions: readonly Iterable<Prediction>[]): Iterable<Opinions> {
  const members = predictions.map((own) => own[Symbol.iterator]())
  for (;;) {
    const next = members.map((member) => member.next())
    if (next.some(({ done }) => done)) return
    yield next.map(({ value }) => value)
  }
}

/** The distinct tags that the members give, in their order. */
export function proposals(opinions: Opinions): number[] {
  return [...new Set(opinions.map(({ label }) => label))]
}

export function probabilityOf({ distribution }: Prediction, tag: number): number {
  return distribution.find(([label]) => label === tag)?.[1] ?? 0
}

/**
 * Each member has a vote, and one more is shared out by their mean probabilities. That settles a
 * tie, and what is still tied goes to the earlier member.
 */
export function vote(opinions: Opinions): Prediction {
  const votes = new Map<number, number>()
  const add = (tag: number, amount: number): unknown =>
    votes.set(tag, (votes.get(tag) ?? 0) + amount)
  for (const { label } of opinions) add(label, 1)
  for (const { distribution } of opinions)
    for (const [tag, probability] of distribution) add(tag, probability / opinions.length)
  return byScore([...votes])
}

/** The first tag with the highest score, and each tag's share of the scores. */
export function byScore(scores: readonly (readonly [tag: number, score: number])[]): Prediction {
  const total = scores.reduce((sum, [, score]) => sum + score, 0)
  const [label] = scores.reduce((best, next) => (next[1] > best[1] ? next : best))
  return { label, distribution: scores.map(([tag, score]) => [tag, score / total]) }
}
