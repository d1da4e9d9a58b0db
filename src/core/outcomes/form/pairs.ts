// A dataset of forms as pairs: the word that is given, and the form that it should become.
import { guessSegmenting, MISSING, type Column, type Labelled } from '../../../sdk'
import { cellOf, NO_NUMBERS, textColumn } from '../../data/column'
import { classesOf, featuresOf, type Dataset } from '../../data/dataset'
import { PART_OF_A_WORD } from '../../data/provenance'
import { findColumn } from '../../data/sheet'
import { memoised } from '../../memoised'
import { inputOf, rowSpeller, segmentingOf, spellerOf, SPELLING } from './spelling'

/** The features that stand beside the word, as opposed to those that a recipe has cut from it. */
export function furtherFeatures(dataset: Dataset): Column[] {
  const { provenance } = dataset
  const { input, isAligned } = spellerOf(provenance) ?? {}
  const isMade = (name: string): boolean =>
    isAligned ? name === SPELLING : Boolean(provenance?.answers.length) && PART_OF_A_WORD.test(name)
  return featuresOf(dataset).filter(({ name }) => name !== input && !isMade(name))
}

/** The names of the columns that show a dataset as pairs of forms. */
export interface PairColumns {
  readonly word: string
  readonly further: readonly string[]
  readonly form: string
  /** Where each class is a change from the word to the form. */
  readonly change?: string
  /** Whether each job makes a window for each letter. */
  readonly isAligned: boolean
}

export function pairColumns(dataset: Dataset): PairColumns {
  const { roles, provenance } = dataset
  const { classIs, isAligned = false } = spellerOf(provenance) ?? {}
  return {
    word: inputOf(dataset).name,
    further: furtherFeatures(dataset).map(({ name }) => name),
    form: provenance && classIs === 'change' ? provenance.answers[0] : roles.class,
    ...(classIs === 'change' && { change: roles.class }),
    isAligned,
  }
}

/**
 * The same rows with the word as the first feature, then the further ones, and the form as the class.
 * Many jobs share a dataset, and leave-one-out asks for each row.
 */
export const asPairs = memoised(makePairs)

function makePairs(dataset: Dataset): Dataset {
  const { roles, provenance } = dataset
  const { isAligned } = spellerOf(provenance) ?? {}
  const [classes, spell] = [classesOf(dataset), rowSpeller(dataset)]
  const forms = Array.from(classes.codes, (_, row) => {
    const label = cellOf(classes, row)
    return label === MISSING ? MISSING : spell([row], [label])
  })
  const word = isAligned ? findColumn(dataset, SPELLING) : inputOf(dataset)
  const shown = [
    { ...word, type: 'text' as const, numbers: NO_NUMBERS },
    ...furtherFeatures(dataset),
    textColumn(roles.class, forms),
  ]
  const others = dataset.columns.filter(({ name }) => !shown.some((one) => one.name === name))
  const ignored = others.map(({ name }) => name).filter((name) => name !== roles.weight)
  return {
    ...dataset,
    columns: [...shown, ...others],
    roles: { ...roles, ignored },
    provenance: provenance && {
      ...provenance,
      outcome: 'form',
      spelling: { kind: 'form', column: word.name, segmenting: segmentingOf(dataset) },
      learned: isAligned ? [] : provenance.learned,
    },
  }
}

/**
 * How the words and forms of some pairs are cut. A word is cut as its form is, unless only one of
 * them has spaces between its segments.
 */
export const cuttingOf = memoised((pairs: Dataset): Labelled['cutting'] => {
  const form = segmentingOf(pairs)
  const [ofWords, ofForms] = [inputOf(pairs), classesOf(pairs)].map(({ values }) =>
    guessSegmenting(values),
  )
  const isSpaced = (segments: string): boolean => segments === 'spaces'
  return { word: isSpaced(ofWords) === isSpaced(ofForms) ? form : { segments: ofWords }, form }
})
