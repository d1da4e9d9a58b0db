// Which steps to offer for a source, and where in a recipe each of them goes.
import type { Column } from '../../sdk'
import { cellOf, range } from '../data/column'
import type { ChosenStep } from '../data/provenance'
import type { Sheet } from '../data/sheet'
import type { Format } from '../formats/formats'
import { comparable, wordOf } from '../text/analyses'
import { segmenterFor, type Segmenting } from '../../sdk/text/segments'
import { withDefaults } from './apply'
import { columnIfAny } from './options'
import { declarationOf } from './recipe'
import type { Kind } from './step'
import { STEPS } from './steps'

/** Most lists of words call for one of these, so they are suggested before the others. */
const USUAL_FOR_WORDS = ['words', 'align']
const SAMPLE_ROWS = 200

export function makesInstances(id: string): boolean {
  return STEPS[id]?.makesInstances === true
}

function makersFor(kind: Kind): string[] {
  return Object.keys(STEPS).filter((id) => makesInstances(id) && STEPS[id].suits.includes(kind))
}

/** The steps that would make instances of a source, the likeliest first. None for a table of features. */
export function suggestedSteps(sheet: Sheet, form?: Format['form']): string[] {
  if (form) return [...new Set([form.step, ...USUAL_FOR_WORDS, ...makersFor('table')])]
  if (sheet.sentenceStarts) return sheet.columns.length > 1 ? makersFor('corpus') : ['confusables']
  const { word } = withDefaults({ step: 'words', options: {} }, sheet).options
  const forms = columnIfAny(sheet, word)
  if (forms?.type !== 'text' || forms.values.length < sheet.rows / 2) return []
  const codes = forms.values.filter((form) => /\d\d/.test(form))
  if (codes.length > forms.values.length / 2) return []
  return [...new Set([likeliestStep(sheet, forms), ...USUAL_FOR_WORDS, ...makersFor('table')])]
}

function likeliestStep(sheet: Sheet, forms: Column): string {
  if (sheet.columns.length === 1) return 'morphs'
  const guessed = withDefaults({ step: 'phonemes', options: {} }, sheet).options
  const answers = columnIfAny(sheet, guessed.phonemes)
  if (!answers || answers.values.length < forms.values.length / 2) return 'words'
  const count = Math.min(sheet.rows, SAMPLE_ROWS)
  const pairs = Array.from(range(0, count), (at) => {
    const row = Math.floor((at * sheet.rows) / count)
    return [cellOf(forms, row), cellOf(answers, row)]
  })
  const share = (holds: (form: string, answer: string) => boolean): number =>
    pairs.filter(([form, answer]) => holds(form, answer)).length / count

  const mark = String(withDefaults({ step: 'morphs', options: {} }, sheet).options.mark)
  if (mark !== ' ' && mark !== '-' && share((_, answer) => answer.includes(mark)) > 0.4) {
    return 'morphs'
  }
  // A hyphen may stand for a silent letter too, so here the morphs must spell the word.
  const marks = { mark, typeMark: '' }
  const isAnalysis = (form: string, answer: string): boolean =>
    form !== answer && comparable(wordOf(answer, marks), marks) === comparable(form, marks)
  if (mark === '-' && share(isAnalysis) > 0.4) return 'morphs'
  const [lettersOf, phonemesOf] = [guessed.segments, guessed.phonemeSegments].map((segmenting) =>
    segmenterFor(segmenting as Segmenting),
  )
  const linesUp = share((form, answer) => lettersOf(form).length === phonemesOf(answer).length)
  // Second forms that replace one ending line up too, but keep all the rest of their words.
  const keepsStem = (form: string, answer: string): boolean =>
    form !== answer &&
    lettersOf(form).slice(0, -1).join('') === phonemesOf(answer).slice(0, -1).join('')
  if (linesUp > 0.95)
    return guessed.phonemeSegments === guessed.segments && share(keepsStem) > 0.5
      ? 'words'
      : 'phonemes'
  return guessed.phonemeSegments === guessed.segments ? 'words' : 'align'
}

/**
 * Where a step goes: a tool before the instances are made, and a step that learns last. Nowhere, if
 * it suits neither the source nor what the recipe gives, for which `next` lists the steps.
 */
export function placeFor(
  id: string,
  steps: readonly ChosenStep[],
  source: Kind,
  next: readonly string[] = [],
): number | undefined {
  const { suits, learning, place } = STEPS[id]
  const hasInstances = steps.some(({ step }) => makesInstances(step))
  if (makesInstances(id) && hasInstances) return undefined
  if (place === 'first') return steps.some(({ step }) => step === id) ? undefined : 0
  const waits = place === 'after-instances' && hasInstances
  if (suits.includes(source) && !waits && (!learning || makesInstances(id))) {
    return endOfTools(steps)
  }
  return next.includes(id) ? steps.length : undefined
}

/** The steps with a tool after the others. */
export function withTool(steps: readonly ChosenStep[], tool: ChosenStep): ChosenStep[] {
  return steps.toSpliced(endOfTools(steps), 0, tool)
}

/** The number of steps before any that makes instances or learns. */
function endOfTools(steps: readonly ChosenStep[]): number {
  const end = steps.findIndex((one) => makesInstances(one.step) || learns(one))
  return end < 0 ? steps.length : end
}

/** The steps once one has other options, with which it may start or cease to learn, and so move. */
export function withChangedStep(
  steps: readonly ChosenStep[],
  at: number,
  changed: ChosenStep,
): ChosenStep[] {
  if (learns(changed) === learns(steps[at])) return steps.with(at, changed)
  const others = steps.toSpliced(at, 1)
  return others.toSpliced(learns(changed) ? others.length : endOfTools(others), 0, changed)
}

function learns(chosen: ChosenStep): boolean {
  return declarationOf(chosen).learning !== undefined
}

/** The steps with one that comes last, such as the one that bins the class. Only those that learn follow one that does not. */
export function withStepAtEnd(steps: readonly ChosenStep[], added: ChosenStep): ChosenStep[] {
  const learning = learns(added) ? -1 : steps.findIndex(learns)
  return steps.toSpliced(learning < 0 ? steps.length : learning, 0, added)
}

/**
 * The user's steps, with one that makes features for classifiers in place of any that takes whole
 * forms for the classes.
 * @param filled The recipe as it was applied, which names the columns of the word and the form.
 */
export function withFeaturesForForms(
  steps: readonly ChosenStep[],
  filled: readonly ChosenStep[],
  { suggested, features }: { suggested: readonly string[]; features: readonly string[] },
): ChosenStep[] {
  const takesForms = ({ step }: ChosenStep): boolean => step === 'choose-class'
  const { word, column } = filled.findLast(takesForms)?.options ?? {}
  const keep = features.filter((name) => name !== word)
  const added: ChosenStep = ['align', 'phonemes'].includes(suggested[0])
    ? { step: 'align', options: { word, phonemes: column, keep } }
    : { step: 'words', options: { word, answer: column, classes: 'change', keep } }
  return withTool(
    steps.filter((step) => !takesForms(step)),
    added,
  )
}
