import { Candidate } from './candidates'
import { isWhollyGlossed } from './tokens'

/** The candidate that has the glosses which the user has settled. */
export function settledCandidate(possible: readonly Candidate[], glosses: string): Candidate {
  const stem = isWhollyGlossed(glosses) ? 'known' : 'unknown'
  return (
    possible.find((candidate) => candidate.glosses === glosses) ??
    new Candidate(glosses, [], 0, stem)
  )
}
