// Weighs what is recalled of a word against what analogy suggests. Its few weights are fitted to
// tokens that neither has seen, which is what makes the probabilities calibrated.
import type { Analogy } from './analogy'
import type { Candidate } from './candidates'
import { small, spelled } from './changes'
import { LIKENESSES, type Recall } from './recall'
import { sharesOf } from './shares'
import type { Token } from './tokens'

export interface Proposal {
  readonly lemma: string
  /** Where analogy suggests it. */
  readonly candidate?: Candidate
  /** Its probability by analogy alone. */
  readonly share: number
  /** Its tokens for each of `LIKENESSES`. */
  readonly counts: readonly number[]
}

/** The evidence for each proposal and, last, for "none of these". */
export interface Trial {
  readonly evidence: readonly (readonly number[])[]
  readonly right: number
}

const MOST_BY_ANALOGY = 6
const MOST_RECALLED = 12
const LEAST_SHARE = 1e-4

/** In the order of `evidenceOf`. They serve until a corpus is large enough to say otherwise. */
export const USUAL_TRUST = [...[0.8, 0.4, 3, 0.5], ...LIKENESSES.map(() => 1), ...[-3, -2.5, 0]]

export function proposalsFor(token: Token, analogy: Analogy, recall: Recall): Proposal[] {
  const counts = recall.countsFor(token)
  const { candidates, shares } = analogy.rank(token)
  const recalled = [...counts[0]].sort((a, b) => b[1] - a[1]).slice(0, MOST_RECALLED)
  const proposals = new Map<string, Proposal>()
  const propose = (lemma: string, share: number, candidate?: Candidate): void => {
    if (proposals.has(lemma)) return
    proposals.set(lemma, {
      lemma,
      share,
      candidate,
      counts: counts.map((of) => of.get(lemma) ?? 0),
    })
  }
  const likely = [...shares.keys()].filter((at) => shares[at] > LEAST_SHARE)
  for (const at of likely.sort((a, b) => shares[b] - shares[a])) {
    const lemma = spelled(candidates[at].letters)
    if (proposals.size < MOST_BY_ANALOGY || counts[0].has(lemma))
      propose(lemma, shares[at], candidates[at])
  }
  for (const [lemma] of recalled) propose(lemma, 0)
  return [...proposals.values()]
}

export function evidenceOf(proposals: readonly Proposal[]): number[][] {
  const recalled = proposals.filter(({ counts }) => counts[0] > 0).map(({ lemma }) => small(lemma))
  const [isKnown, isNew] = [Number(recalled.length > 0), Number(recalled.length === 0)]
  const doubt = -Math.log(Math.max(LEAST_SHARE, ...proposals.map(({ share }) => share)))
  return [
    ...proposals.map(({ lemma, share, counts }) => {
      const byAnalogy = Math.log(Math.max(share, LEAST_SHARE))
      return [
        ...[isNew * byAnalogy, isKnown * byAnalogy],
        ...[Number(recalled.includes(small(lemma))), Number(counts[0] > 0)],
        ...counts.map(Math.log1p),
        ...[0, 0, 0],
      ]
    }),
    [...[0, 0, 0, 0], ...LIKENESSES.map(() => 0), ...[isNew, isKnown, isNew * doubt]],
  ]
}

export function judged(evidence: Trial['evidence'], trust: readonly number[]): Float64Array {
  return sharesOf(evidence, (row) => row.reduce((sum, size, at) => sum + size * trust[at], 0))
}

const ROUNDS = 12
const RATE = 0.25
/** How many tokens' worth the usual weights count for. */
const PRIOR = 2

/** The likeliest weights near the usual ones, by AdaGrad. */
export function fitTrust(trials: readonly Trial[], order: () => Int32Array): number[] {
  const trust = [...USUAL_TRUST]
  const squares = trust.map(() => 1)
  for (let round = 0; round < ROUNDS; round++)
    for (const trial of order()) {
      const { evidence, right } = trials[trial]
      const shares = judged(evidence, trust)
      for (let at = 0; at < trust.length; at++) {
        let slope = evidence[right][at] + (PRIOR * (USUAL_TRUST[at] - trust[at])) / trials.length
        for (let row = 0; row < shares.length; row++) slope -= shares[row] * evidence[row][at]
        trust[at] += (RATE * slope) / Math.sqrt((squares[at] += slope * slope))
      }
    }
  return trust
}
