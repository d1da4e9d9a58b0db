// The ways in which a recipe's classes turn back into forms. No other file tells them apart.
import type { Column } from '../../../sdk'
import { cellOf } from '../../data/column'
import type { Dataset } from '../../data/dataset'
import type { Provenance, Spelling } from '../../data/provenance'
import { findColumn } from '../../data/sheet'
import { LEIPZIG_SIGNS, writeAnalysis, type Morph } from '../../text/analyses'
import { decomposed, recomposed } from '../../../sdk/text/letters'
import {
  guessSegmenting,
  segmenterOf,
  type Cutting,
  type Segmenter,
} from '../../../sdk/text/segments'
import { applyChange } from './change'
import { changeBetween } from './change-between'
import { notationOf } from './change-notation'

/** The class of a letter that starts a morph, unless a Leipzig sign is. The morph's type may follow. */
export const MORPH_START = '+'
export const NO_BOUNDARY = '-'
/** The feature that holds the whole word, in a lexicon that each job aligns. */
export const SPELLING = 'spelling'
/** The first release kept no choice of segments with a dataset. */
const FIRST_RELEASE: Cutting = { segments: 'letters', earlierCuts: true }

export interface Speller {
  /** The column with the word that is given. */
  readonly input: string
  /** The column with each row's part of that word: all of it, or a letter. */
  readonly parts: string
  /** What a class is: a `change` to the word, a whole `form`, or what a `letter` stands for. */
  readonly classIs: 'change' | 'form' | 'letter'
  /** Whether jobs cut each row into letters for a classifier, and put its answers together. */
  readonly isAligned: boolean
  /** Whether a form is made of the word's own segments, as a plural is and a pronunciation is not. */
  readonly keepsWord: boolean
  /** The form that these classes make of the parts of one word. Empty if a change does not fit. */
  spell(classes: readonly string[], parts: readonly string[]): string
  /** The class that makes this form of the word, where each word has one row. */
  classOf(form: string, word: string): string
  /** Whether further letters can turn what the first ones spell into this form. */
  leadsTo(start: string, form: string): boolean
}

/** Nothing where classes do not turn back into forms. */
export function spellerOf({ spelling, sequence }: Partial<Provenance> = {}): Speller | undefined {
  if (!spelling) return undefined
  const plain: Speller = {
    input: spelling.column,
    parts: spelling.column,
    classIs: sequence ? 'letter' : 'form',
    isAligned: false,
    keepsWord: true,
    spell: ([form]) => form,
    classOf: (form) => form,
    leadsTo: isStartOf,
  }
  switch (spelling.kind) {
    case 'form':
    case 'token':
    case 'gloss':
      return plain
    case 'change': {
      const notation = notationOf(spelling.segmenting ?? FIRST_RELEASE)
      return {
        ...plain,
        classIs: 'change',
        spell: ([change], [word]) => applyChange(change, word, notation) ?? '',
        classOf: (form, word) => changeBetween(word, form, notation),
      }
    }
    case 'phonemes':
      return {
        ...plain,
        isAligned: !sequence,
        keepsWord: false,
        spell: (classes) =>
          recomposed([
            classes.filter((label) => label !== spelling.silent).join(spelling.separator),
          ]),
      }
    case 'morphs':
      return { ...plain, parts: spelling.letter, ...morphSpeller(spelling) }
  }
}

function isStartOf(start: string, form: string): boolean {
  return decomposed(form).startsWith(decomposed(start))
}

function morphSpeller(
  marks: Extract<Spelling, { kind: 'morphs' }>,
): Pick<Speller, 'spell' | 'leadsTo'> {
  const { typeMark } = marks
  return {
    spell(classes, letters) {
      const morphs: (Morph & { text: string })[] = []
      classes.forEach((label, at) => {
        const sign = LEIPZIG_SIGNS.find((one) => label.startsWith(one)) ?? ''
        if (at > 0 && label === NO_BOUNDARY) morphs[morphs.length - 1].text += letters[at]
        else morphs.push({ text: letters[at], type: label.slice(MORPH_START.length), sign })
      })
      return writeAnalysis(morphs, marks)
    },
    // A morph's type and the end of an infix stand after it, so they move on as the morph grows.
    leadsTo(start, form) {
      const hasType = typeMark && start.includes(typeMark)
      const settled = hasType ? start.slice(0, start.lastIndexOf(typeMark)) : start
      return isStartOf(settled.replace(/>$/, ''), form)
    },
  }
}

/** The provenance once a step has rewritten this column, which its classes may need to spell. */
export function afterRewriting(provenance: Provenance, column: string): Provenance {
  const { spelling, ...unspelled } = provenance
  const speller = spellerOf(provenance)
  const isNeeded = [provenance.class, speller?.input, speller?.parts].includes(column)
  return isNeeded && spelling?.kind !== 'form' ? unspelled : provenance
}

/** Gives the form that one word's rows make if they have some classes. Without a speller, the class. */
export function rowSpeller(
  dataset: Dataset,
): (rows: readonly number[], classes: readonly string[]) => string {
  const speller = spellerOf(dataset.provenance)
  if (!speller) return (_, [label]) => label
  const parts = findColumn(dataset, speller.parts)
  const partOf = (row: number): string => cellOf(parts, row)
  return (rows, classes) => speller.spell(classes, rows.map(partOf))
}

/** The column with each row's word, in a dataset whose classes turn back into forms. */
export function inputOf(dataset: Dataset): Column {
  return findColumn(dataset, dataset.provenance?.spelling?.column ?? '')
}

/** What the words that are given go by, in the plural. */
export function wordsAreCalled(dataset: Dataset): string {
  return inputOf(dataset).name.toLowerCase() === 'lemma' ? 'lemmas' : 'words'
}

/** Whether each class is a whole form, which a classifier could only repeat. */
export function hasWholeForms({ provenance }: Pick<Dataset, 'provenance'>): boolean {
  return provenance?.spelling?.kind === 'form'
}

/** What each token of a corpus gets, if that is a form: its `gloss` for each morph, or any other. */
export function tokenFormOf({ spelling }: Partial<Provenance> = {}): 'token' | 'gloss' | undefined {
  return spelling?.kind === 'token' || spelling?.kind === 'gloss' ? spelling.kind : undefined
}

/** How the dataset's forms are cut into segments. */
export function segmentingOf(dataset: Dataset): Cutting {
  const { spelling } = dataset.provenance ?? {}
  if (spelling?.kind === 'phonemes' && spelling.separator === ' ') return { segments: 'spaces' }
  if (spelling?.segmenting) return spelling.segmenting
  // Changes without a choice are of the first release, so it is guessed as their step did.
  const earlierCuts = spelling?.kind === 'change'
  return { segments: guessSegmenting(inputOf(dataset).values, earlierCuts), earlierCuts }
}

export function formSegmenter(dataset: Dataset): Segmenter {
  return segmenterOf(segmentingOf(dataset))
}
