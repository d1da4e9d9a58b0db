// The sentences of the methods on how forms were learned and scored.
import { outcomeOf } from '../../outcomes'
import { takesOnlyFitting } from '../../outcomes/form/fitting'
import { HOW_GLOSSES_PAIR } from '../../outcomes/form/gloss-scores'
import { furtherFeatures } from '../../outcomes/form/pairs'
import { inputOf, segmentingOf, spellerOf, tokenFormOf } from '../../outcomes/form/spelling'
import type { DatasetResults } from '../../studies/results'
import { hasSigns } from '../../../sdk/text/letters'
import { inWords } from '../../wording'
import type { Learners } from './learners'
import { namesInWords, quoted } from './words'

const SEGMENTS = {
  letters: 'letters with their diacritics',
  ipa: 'IPA segments with their length, aspiration and stress marks',
  spaces: 'the segments between spaces',
}

const GLOSS_SCORES = `We also report the precision, recall and F-score of the glosses of all morphs, of stems and of grammar, for words that had a gloss in the training part and for the others. A gloss counted as grammatical if it had capitals or digits, and no other letters but those of a person’s number (1sg). ${HOW_GLOSSES_PAIR}`

export function describeForms({ dataset, runs }: DatasetResults, learners: Learners): string[] {
  if (outcomeOf(dataset).kind !== 'form') return []
  const areChanges = spellerOf(dataset.provenance)?.classIs === 'change'
  const namesOf = (learnedAs?: 'form'): string =>
    inWords(
      runs
        .filter(({ variation }) => !variation)
        .filter(({ folds }) => folds.some(({ result }) => result.learnedAs === learnedAs))
        .map((run) => learners.nameOf(run)),
    )
  const [ofForms, earlier] = [namesOf('form'), areChanges && namesOf(undefined)]
  const further = furtherFeatures(dataset).map(({ name }) => name)
  const given = `the whole ${quoted(inputOf(dataset).name)}${further.length > 0 ? `, with ${namesInWords(further)}` : ''}`
  const { segments, digraphs = [], earlierCuts } = segmentingOf(dataset)
  const joined =
    segments !== 'spaces' && digraphs.length > 0
      ? `, with ${namesInWords(digraphs)} as one each`
      : ''
  if (tokenFormOf(dataset.provenance) === 'gloss')
    return ['A word was right only if the glosses of all its morphs were.', GLOSS_SCORES]
  return [
    // A tagger reads the sentence too.
    ofForms &&
      !dataset.sentenceStarts &&
      `${ofForms} learned the forms themselves, from nothing but ${given}.`,
    'A prediction was right only if the whole form was.',
    earlier && `For ${earlier}, the very change had to be right as well.`,
    `Edit distance is the mean Levenshtein distance from the predicted to the true form, counted in ${SEGMENTS[segments]}${joined}.`,
    segments === 'letters' &&
      !earlierCuts &&
      inputOf(dataset).values.some(hasSigns) &&
      'Vowel signs, vowel points and Hangul jamo counted as letters of their own.',
    areChanges &&
      (takesOnlyFitting(dataset)
        ? 'A classifier answered with the likeliest change that fitted the word; failing that, with the commonest such change in the training part, or with no change.'
        : 'A predicted change that did not fit its word gave an empty form.'),
  ].flatMap((sentence) => sentence || [])
}
