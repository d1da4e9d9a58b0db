import { Candidate } from './candidates'
import { choiceOf, type Choice } from './features'
import type { Lexicon } from './lexicon'
import { isWhollyGlossed } from './tokens'

/** What is left of a choice once the user has settled the glosses. Its traits are those that they chose. */
export function settledChoice(lexicon: Lexicon, open: Choice, glosses: string): Choice {
  const at = open.candidates.findIndex((candidate) => candidate.glosses === glosses)
  const stem = isWhollyGlossed(glosses) ? 'known' : 'unknown'
  const candidate = open.candidates[at] ?? new Candidate(glosses, [], 0, stem)
  const traits = at < 0 ? [] : open.options[at].traits.map((trait) => open.traits[trait])
  return { ...choiceOf(lexicon, open.question, [candidate]), traits }
}
