import type { Candidate } from './candidates'
import { isWhollyGlossed } from './tokens'

/** The candidate that has the glosses which the user has settled. */
export function settledCandidate(possible: readonly Candidate[], glosses: string): Candidate {
  const stem = isWhollyGlossed(glosses) ? 'known' : 'unknown'
  const own = { glosses, pieces: [], tokens: 0, ownTokens: 0, corrections: 0, score: 0 }
  return possible.find((candidate) => candidate.glosses === glosses) ?? { ...own, stem }
}
