// Which questions fit a file. They are guesses, so the user is shown the column and can choose another.
import { MISSING, MORPH_GLOSSES, type Column } from '../../sdk'
import { recodes } from '../data/leaks'
import { hasColumn, type Sheet } from '../data/sheet'
import type { Format } from '../formats/formats'
import { isByMorph } from '../formats/interlinear'
import { withDefaults } from '../recipes/apply'
import { suggestedSteps } from '../recipes/offers'
import type { OfferedQuestion, QuestionId, Target } from './question'
import { choicesIn, hasLevels, LIKELIHOOD, measurementsIn, type Candidate } from './table-targets'
import { formsIn, isGrammar } from './word-targets'

type Offers = [QuestionId, Target[]][]

/** With more, the words are items beside the factors of a study, and not what is to be learned from. */
const MOST_COLUMNS_OF_A_WORD_LIST = 4
const FEWEST_FACTORS_OF_A_STUDY = 4
const GLOSS_NAMES: readonly string[] = [MORPH_GLOSSES, 'gloss']
/** What a treebank holds that is no tag of a word. */
const NO_TAGS = /^(id|head|deps|misc)$/i

/**
 * The questions that fit a sheet, the best first.
 * @param form The columns of its words and their forms, where its format says so.
 */
export function questionsFor(sheet: Sheet, form?: Format['form']): OfferedQuestion[] {
  const hasForms = form && hasColumn(sheet, form.column) && hasColumn(sheet, form.word)
  const offers = sheet.sentenceStarts ? ofCorpus(sheet) : hasForms ? ofFormat(form) : ofTable(sheet)
  return offers
    .filter(([, targets]) => targets.length > 0)
    .map(([id, targets]) => ({ id, targets }))
}

function ofCorpus({ columns, defaultRoles }: Sheet): Offers {
  const isUsual = ({ name }: Column): number => Number(name === defaultRoles?.class)
  const annotation = columns
    .slice(1)
    .filter(
      ({ name, values }) =>
        !NO_TAGS.test(name) && values.filter((one) => one !== MISSING).length > 1,
    )
    .sort((a, b) => isUsual(b) - isUsual(a))
    .map(({ name }): Target => ({ column: name, roles: {} }))
  const glosses = annotation.filter(({ column }) => GLOSS_NAMES.includes(column))
  return [
    ['glossing', glosses],
    ['tagging', annotation.filter((one) => !glosses.includes(one) && !isByMorph(one.column))],
  ]
}

function ofFormat({ column, word, step }: NonNullable<Format['form']>): Offers {
  const targets = [{ column, word, roles: {} }]
  if (step === 'align') return [['pronunciation', targets]]
  return [
    ['inflection', targets],
    ['responses', targets],
  ]
}

function ofTable(sheet: Sheet): Offers {
  if (sheet.columns.length < 2) return []
  const [usualStep] = suggestedSteps(sheet)
  const { inflection, pronunciation } =
    usualStep === 'morphs' ? { inflection: [], pronunciation: [] } : formsIn(sheet)
  const ofForms: Offers = [
    ['inflection', inflection],
    ['responses', inflection],
    ['pronunciation', pronunciation],
  ]
  const [choices, measurements] = [choicesIn(sheet), measurementsIn(sheet)]
  const forms = inflection.at(0) ?? pronunciation.at(0)
  // A study's clauses may have their lemmas and forms too, but those recur, beside many factors.
  const isStudy = usualStep === undefined && choices.length >= FEWEST_FACTORS_OF_A_STUDY
  if (forms?.word !== undefined && !isStudy) {
    const { word } = forms
    const named = measurements.filter(({ likelihood }) => likelihood === LIKELIHOOD.named)
    return [
      ...ofForms,
      ['factors', choices.map(({ column }) => classOfWords(sheet, column, word, true))],
      ['measurement', named.map(asMeasurement)],
    ]
  }

  const isWordList = usualStep === 'words' && sheet.columns.length <= MOST_COLUMNS_OF_A_WORD_LIST
  const { word } = isWordList ? withDefaults({ step: 'words', options: {} }, sheet).options : {}
  const asChoice = ({ column }: Candidate): Target =>
    typeof word === 'string'
      ? classOfWords(sheet, column, word, false)
      : { column: column.name, roles: column.type === 'numeric' ? { treat: 'categories' } : {} }
  const ofFactors: Offers = [
    ['factors', choices.filter(({ column }) => column.name !== word).map(asChoice)],
    ['measurement', measurements.map(asMeasurement)],
  ]
  const [choice, measurement] = [choices, measurements].map(
    (all) => all.at(0)?.likelihood ?? LIKELIHOOD.background,
  )
  return [...(measurement > choice ? ofFactors.reverse() : ofFactors), ...ofForms]
}

function asMeasurement({ column }: Candidate): Target {
  return { column: column.name, roles: { treat: 'number' } }
}

/** No column that this step keeps is judged for leaks later, so only the safe ones are kept. */
function classOfWords(sheet: Sheet, classes: Column, word: string, hasForms: boolean): Target {
  const keep = sheet.columns
    .filter((column) => column !== classes && column.name !== word && hasLevels(column))
    .filter((column) => (!hasForms || isGrammar(column)) && !recodes(column, classes))
    .map(({ name }) => name)
  const options = { word, answer: classes.name, classes: 'answer', keep }
  return { column: classes.name, word, roles: {}, step: { step: 'words', options } }
}
