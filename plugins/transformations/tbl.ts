import type { Tagger } from '../../src/sdk'
import { countWordTags } from '../library/tagging/word-tags'
import { cluesOf } from './clues'
import { learnRules } from './learning/learn'
import type { Basis, Model } from './model'
import { ruleTagger } from './rule-tagger'
import { Layer } from './rules/layer'
import { atPlaces } from './rules/text'
import { modelOf, score } from './scoring'
import type { TblSettings } from './settings'
import { trainStart } from './start/choose'
import { rowsToGuess, textWithGuesses, initialTaggingOfTraining } from './start/initial-tagging'
import { learnGuesser, unknownWords, vocabularyOf } from './start/guesser'
import { templatesFor } from './templates'

/** Brill's tagger: a rough first tagging, rules for unknown words, and then rules of context. */
export const tbl: Tagger<Model, TblSettings> = {
  ...ruleTagger,

  train(data, settings, context) {
    const { classes, lexicon } = data
    const startShare = settings.start === 'tagger' ? 0.8 : 0.3
    const wordTags = countWordTags(data)
    const start = trainStart(data, wordTags, settings, {
      ...context,
      progress: (share) => context.progress(share * startShare),
    })
    const startsByWord = start.kind !== 'commonest' || start.keys[0].column === 0
    const basis: Basis = {
      ...vocabularyOf(data, wordTags),
      start,
      trusted: startsByWord ? settings.trusted : 0,
      ...(settings.heldOut && { heldOut: { classes, ...(lexicon && { lexicon }) } }),
      ...(settings.transducers && { asTransducers: true }),
      sets: [],
    }
    const initial = initialTaggingOfTraining(basis, data, context)
    const [toGuess, clues] = [rowsToGuess(initial), cluesOf(data, basis)]
    const unknown = unknownWords(basis, data, toGuess, clues)
    const guesser = score(learnGuesser(basis, data, toGuess, settings, clues), unknown, data, basis)

    const text = textWithGuesses(basis, initial, unknown)
    const before = { ...text, tags: new Layer(text.tags.codes.slice(), text.tags.values) }
    const { rules, sites } = learnRules(
      text,
      atPlaces(text.rows, classes.codes),
      { ...settings, templates: templatesFor(settings.templates, text) },
      (share) => context.progress(startShare + share * (1 - startShare)),
    )
    const lists = { 'unknown-words': guesser, context: score(rules, before, data, basis, sites) }
    return modelOf(basis, lists, data)
  },
}
