import { Candidate } from './candidates'
import { choiceOf, traitsAt, type Choice } from './features'
import type { Lexicon } from './lexicon'
import { isWhollyGlossed } from './tokens'

/** What is left of a choice once the user has settled the glosses. Its traits are those that they chose. */
export function settledChoice(lexicon: Lexicon, open: Choice, glosses: string): Choice {
  const at = open.candidates.findIndex((candidate) => candidate.glosses === glosses)
  const stem = isWhollyGlossed(glosses) ? 'known' : 'unknown'
  const candidate = open.candidates[at] ?? new Candidate(glosses, [], 0, stem)
  const traits = at < 0 ? [] : traitsAt(open.options, at)
  const settled = choiceOf(lexicon, open.question, [candidate])
  return { ...settled, options: { ...settled.options, traits } }
}
