import type { Dataset } from '../../data/dataset'
import type { Provenance } from '../../data/provenance'
import { classOutcome } from '../class'
import type { ClassRunScore } from '../class/scores'
import type { FurtherMeasure } from '../headline'
import type { Answers, Columns, Outcome } from '../outcome'
import { FormCollector, SpelledCollector } from './collector'
import { GLOSS_KINDS, GLOSS_LABELS, type GlossKind } from './gloss-scores'
import { asPairs, cuttingOf } from './pairs'
import { rankColumns, rankedForms } from './ranked'
import {
  byWholeForm,
  distancesOf,
  scoreForms,
  scoreGlossed,
  scoreWords,
  type FormRunScore,
} from './scores'
import { hasWholeForms, rowSpeller, spellerOf, tokenFormOf } from './spelling'
import { wordColumns } from './words'

const EDIT_DISTANCE: FurtherMeasure<FormRunScore> = {
  id: 'edit-distance',
  label: 'Edit distance',
  explanation:
    'The mean number of segments to add, leave out or replace to make a predicted form right. Lower is better.',
  of: ({ editDistance }) => editDistance,
}

const ONLY_REPEATS =
  'can only repeat the forms of its training data, since each form is a class. Choose a learner of forms, or make features from the words with the recipe step "words" or, for pronunciations, "align".'

/** The answer is a string that training may never have had. Here each class is a whole form. */
export const formOutcome: Outcome<FormRunScore> = {
  ...classOutcome,
  kind: 'form',
  learnedAs: ['form', 'class'],
  check: () => {},
  explanation: 'The share of all forms that came out wholly right.',
  measures: [EDIT_DISTANCE],
  figures: [...classOutcome.figures, 'editDistance'],
  panels: ['edits', 'by-feature', ...classOutcome.panels],
  rarePanels: classOutcome.panels,

  presented(dataset, learnedAs) {
    if (learnedAs !== 'form')
      return {
        dataset,
        collector: (test, trained) => new SpelledCollector(dataset, test, trained),
        ...(hasWholeForms(dataset) && { caution: ONLY_REPEATS }),
      }
    const pairs = asPairs(dataset)
    return {
      dataset: pairs,
      besides: () => ({ cutting: cuttingOf(pairs) }),
      collector: (test) => new FormCollector(dataset, test),
    }
  },

  answers(dataset, fold) {
    const { shown } = classOutcome.answers(dataset, byWholeForm(dataset, fold))
    const answers = { ...classOutcome.answers(dataset, fold), shown }
    if (fold.result.learnedAs !== 'form') return answers
    const formsOf = rankedForms(dataset, fold)
    const distribution: Answers['distribution'] = (item) =>
      formsOf(item).map(([name, probability]) => ({ name, probability }))
    return { ...answers, distribution }
  },

  losses: (dataset, fold) => classOutcome.losses(dataset, byWholeForm(dataset, fold)),

  columns: (dataset, folds) => ({
    checks: checkColumns(dataset),
    details: wordColumns(dataset),
    distribution: rankColumns(dataset, folds),
    errors: distanceColumn(dataset),
  }),

  score: scoreForms,
}

/** Each class is a change to the word. They are few and recur, so the panels of classes make sense. */
const changeOutcome: Outcome<FormRunScore> = {
  ...formOutcome,
  rarePanels: [],
  answers(dataset, fold) {
    const answers = formOutcome.answers(dataset, fold)
    if (fold.result.learnedAs === 'form') return answers
    const spell = rowSpeller(dataset)
    const distribution: Answers['distribution'] = (item) =>
      answers
        .distribution(item)
        .map((one) => (spell([fold.test[item]], [one.name]) ? one : { ...one, isUnfit: true }))
    return { ...answers, distribution }
  },
  columns(dataset, folds) {
    const forms = formOutcome.columns(dataset, folds)
    if (folds.some(({ result }) => result.learnedAs === 'form')) return forms
    return { ...forms, distribution: classOutcome.columns(dataset, folds).distribution }
  },
}

/** Each token of a corpus has a form, such as its lemma. The class is that form, so no column repeats it. */
const tokenOutcome: Outcome<FormRunScore> = {
  ...formOutcome,
  explanation: 'The share of all test words whose whole form is right.',
  columns: (dataset, folds) => ({ ...formOutcome.columns(dataset, folds), details: undefined }),
}

const GLOSSES_OF: Readonly<Record<GlossKind, string>> = {
  morphs: 'all morphs',
  stems: 'stems',
  grammatical: 'grammar, such as PL',
}

/** Each token has a gloss for each of its morphs, which are scored one by one too. */
const glossOutcome: Outcome<FormRunScore> = {
  ...tokenOutcome,
  explanation: 'The share of all test words in which the gloss of every morph is right.',
  measures: GLOSS_KINDS.map((kind) => ({
    id: `${kind}-f`,
    label: `${GLOSS_LABELS[kind]} F`,
    explanation: `The F-score of the glosses of ${GLOSSES_OF[kind]}.`,
    isShare: true,
    of: ({ glosses }) => glosses?.[kind].all.f,
  })),
  panels: ['glosses', ...tokenOutcome.panels],
  score: scoreGlossed,
}

/** Each row is a letter, and is scored as a class. Whole words are counted beside that. */
const letterOutcome: Outcome<ClassRunScore> = {
  ...classOutcome,
  columns: (dataset, folds) => ({
    ...classOutcome.columns(dataset, folds),
    details: wordColumns(dataset),
  }),
  score: scoreWords,
}

/** The outcome of a dataset whose classes turn back into forms. */
export function spelledOutcome(
  provenance?: Provenance,
): Outcome<FormRunScore> | Outcome<ClassRunScore> | undefined {
  const ofTokens = tokenFormOf(provenance)
  if (ofTokens) return { token: tokenOutcome, gloss: glossOutcome }[ofTokens]
  const speller = spellerOf(provenance)
  return (
    speller && { form: formOutcome, change: changeOutcome, letter: letterOutcome }[speller.classIs]
  )
}

/** `correct` goes by the form, and the probabilities by the classes as the learner gave them. */
function checkColumns(dataset: Dataset): Columns {
  const { names, cellsOf } = classOutcome.columns(dataset, []).checks
  return {
    names,
    cellsOf(fold) {
      const [judged, given] = [cellsOf(byWholeForm(dataset, fold)), cellsOf(fold)]
      return (item) => [judged(item)[0], ...given(item).slice(1)]
    },
  }
}

function distanceColumn(dataset: Dataset): Columns {
  return {
    names: ['edit_distance'],
    cellsOf(fold) {
      const distances = distancesOf(dataset, fold)
      return (item) => [Number.isNaN(distances[item]) ? '' : distances[item]]
    },
  }
}
