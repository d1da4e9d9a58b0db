// A word's candidates in order.
import { softmax } from '../library/softmax'
import { tokensOf, type Candidate } from './candidates'
import type { Case } from './cases'
import { cluesForNext, outlineOf } from './context'
import { inContext, setScores } from './ranker'

export interface Ranked {
  readonly candidate: Candidate
  /** Its share of the ranker's belief, which supposes that some candidate is the best. */
  readonly share: number
}

const SURE = Float64Array.of(1)
/** A correction prevails for a word that has no more than this many other tokens. */
const SELDOM = 4
/** By how many nats it then leads at least. */
const LEAD = 2
/** A whole analysis comes before an unknown stem that is up to this many times as likely. */
const BENEFIT = 3

export function sharesOf(weights: Float32Array, own: Case): Float64Array {
  const { candidates } = own.choice
  if (candidates.length < 2) return SURE
  const shares = new Float64Array(candidates.length)
  setScores(shares, weights, own.choice.options, own)
  // Training sees only guesses at the next word. What a settled one says is learned the other way round.
  for (const trait of own.settledNext ?? [])
    candidates.forEach((candidate, at) => {
      shares[at] += inContext(weights, trait, cluesForNext(outlineOf(candidate)))
    })
  favourCorrections(shares, candidates)
  softmax(shares)
  return shares
}

export function ranked(weights: Float32Array, own: Case): Ranked[] {
  const { candidates } = own.choice
  const shares = sharesOf(weights, own)
  const standing = ({ candidate, share }: Ranked): number =>
    candidate.stem === 'unknown' ? share / BENEFIT : share
  return candidates
    .map((candidate, at) => ({ candidate, share: shares[at] }))
    .sort((one, other) => standing(other) - standing(one))
}

function favourCorrections(scores: Float64Array, candidates: readonly Candidate[]): void {
  const corrections = candidates.reduce((sum, own) => sum + own.corrections, 0)
  if (corrections === 0 || tokensOf(candidates) - corrections > SELDOM) return
  const best = (isCorrected: boolean): number =>
    Math.max(...scores.filter((_, at) => candidates[at].corrections > 0 === isCorrected))
  const lift = Math.max(0, best(false) + LEAD - best(true))
  candidates.forEach((own, at) => (scores[at] += own.corrections > 0 ? lift : 0))
}
