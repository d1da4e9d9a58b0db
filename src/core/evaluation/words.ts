import { MISSING } from '../../sdk'
import { cellOf } from '../data/column'
import { classesOf, type Dataset } from '../data/dataset'
import type { Spelling } from '../data/origin'
import { findColumn } from '../data/sheet'
import { applyChange } from './change'
import { labelsOf, type TestedFold } from './predictions'

/** The class of a letter that starts a morph; the morph's type may follow. */
export const MORPH_START = '+'
export const NO_BOUNDARY = '-'

export interface PredictedWord {
  /** The word that was given. */
  readonly word: string
  /** How many items of the fold it covers. They follow those of the word before. */
  readonly items: number
  /** Absent if the word has no answer. */
  readonly gold?: string
  /** Empty if the predicted change does not fit the word. */
  readonly predicted: string
}

/** Turns a fold's classes back into words, where the dataset's recipe says how. */
export function wordsOf(dataset: Dataset, { test, result }: TestedFold): PredictedWord[] {
  const { spelling, sequence } = dataset.origin ?? {}
  if (!spelling) return []
  const classes = classesOf(dataset)
  const labels = labelsOf(classes, result)
  const given = findColumn(dataset, spelling.column)
  const entries = sequence && findColumn(dataset, sequence.column).codes
  const letters = spelling.kind === 'morphs' ? findColumn(dataset, spelling.letter) : given
  const words: PredictedWord[] = []
  for (let start = 0, end = 1; start < test.length; start = end++) {
    while (entries && end < test.length && entries[test[end]] === entries[test[start]]) end++
    const rows = [...test.subarray(start, end)]
    const parts = rows.map((row) => cellOf(letters, row))
    const gold = rows.map((row) => cellOf(classes, row))
    const predicted = rows.map((_, at) => labels[result.predictions.predicted[start + at]])
    words.push({
      word: cellOf(given, rows[0]),
      items: rows.length,
      ...(!gold.includes(MISSING) && { gold: spell(spelling, parts, gold) }),
      predicted: spell(spelling, parts, predicted),
    })
  }
  return words
}

/** The word of each of the fold's items, or none if classes do not turn back into words. */
export function wordOfEachItem(dataset: Dataset, fold: TestedFold): PredictedWord[] {
  return wordsOf(dataset, fold).flatMap((word) => new Array<PredictedWord>(word.items).fill(word))
}

function spell(spelling: Spelling, parts: readonly string[], classes: readonly string[]): string {
  switch (spelling.kind) {
    case 'change':
      return applyChange(classes[0], parts[0]) ?? ''
    case 'phonemes':
      return classes.filter((label) => label !== spelling.silent).join(spelling.separator)
    case 'morphs': {
      const morphs: { text: string; type: string }[] = []
      classes.forEach((label, at) => {
        if (at > 0 && label === NO_BOUNDARY) morphs[morphs.length - 1].text += parts[at]
        else morphs.push({ text: parts[at], type: label.slice(MORPH_START.length) })
      })
      return morphs
        .map(({ text, type }) => (type ? text + spelling.typeMark + type : text))
        .join(spelling.mark)
    }
  }
}
