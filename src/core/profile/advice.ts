import { MISSING, type Column } from '../../sdk'
import { takeRows, valueCounts } from '../data/column'
import { answerColumns, classesOf, labelledRows, type Dataset } from '../data/dataset'
import type { ChosenStep } from '../data/origin'
import { findColumn, summariseColumn } from '../data/sheet'
import { typesOf } from '../data/types'
import { withDefaults } from '../recipes/apply'
import { counted } from '../wording'

export interface SwitchedOff {
  readonly column: string
  /** A sentence for the user. */
  readonly reason: string
  /** It holds a recipe's answer, so it cannot be switched on. */
  readonly locked: boolean
}

export interface Advice {
  readonly switchedOff: readonly SwitchedOff[]
  /** For a class of numbers: what to tell the user, and the recipe step that handles it. */
  readonly numericClass?: { readonly message: string; readonly step: ChosenStep }
}

/** In a smaller table, a column can be all different, or match the class, by chance. */
const ENOUGH_ROWS = 10
const IDENTIFIER_NAME = /(^|[\s_.-])(id|nr|no|number|index|row|identifier)$|^(#|id[\s_.-])/i

/** Which columns should start switched off, and how to handle the class. Roles other than the class are not read. */
export function adviseOn(dataset: Dataset): Advice {
  const rows = labelledRows(dataset)
  const className = dataset.roles.class
  const classes = takeRows(classesOf(dataset), rows)
  const answers = answerColumns(dataset, className)
  const switchedOff = dataset.columns.flatMap(({ name }): SwitchedOff[] => {
    if (name === className) return []
    if (answers.includes(name))
      return [
        { column: name, reason: 'It holds the answer that the class is made from.', locked: true },
      ]
    // Features that a recipe made from the word are honest, however well they predict.
    if (dataset.origin?.answers.length) return []
    const column = takeRows(findColumn(dataset, name), rows)
    const reason = isIdentifier(column)
      ? 'It only names each row, so it says nothing about new ones.'
      : recodes(column, classes) &&
        `It is "${className}" in other words, so it gives the answer away.`
    return reason ? [{ column: name, reason, locked: false }] : []
  })
  return { switchedOff, ...(dataset.origin?.ordered === undefined && numericClass(dataset)) }
}

/** A list of words has no value twice either, and nor do measurements, but both can be learned from. */
function isIdentifier(column: Column): boolean {
  const { name, values, numbers, codes, type } = column
  if (values.length < 0.95 * codes.length || codes.length < 2) return false
  if (IDENTIFIER_NAME.test(name) || /[a-z]I[dD]$/.test(name)) return true
  if (codes.length < ENOUGH_ROWS) return false
  if (type === 'text') return values.every(isCode)
  const sorted = numbers.toSorted()
  const span = sorted[sorted.length - 1] - sorted[0] + 1
  return (
    values.length === codes.length && sorted.every(Number.isInteger) && span <= 1.25 * codes.length
  )
}

/** Digits in a form mark tone or stress, one or two at a time; a code ends in a serial number. */
function isCode(value: string, _: number, all: readonly string[]): boolean {
  const stem = (text: string): string => text.replace(/\d+$/, '')
  return /\d{3}|[-_.:#]\d+$/.test(value) || (stem(value) !== value && stem(value) === stem(all[0]))
}

/** Whether values and classes pair off one to one. A strong predictor is right often; this is never wrong. */
function recodes(column: Column, classes: Column): boolean {
  if (column.values.length > classes.values.length + 1) return false
  const missing = column.values.indexOf(MISSING)
  const filled = Int32Array.from(column.codes.keys()).filter((row) => column.codes[row] !== missing)
  const pairsOff = (rows: Int32Array): boolean => {
    const [own, theirs] = [takeRows(column, rows), takeRows(classes, rows)]
    const pairs = typesOf([own, theirs], rows.length).firstRows.length
    const repeats = valueCounts(own).filter((count) => count > 1).length
    const matches = pairs > 1 && pairs === own.values.length && pairs === theirs.values.length
    return matches && rows.length >= ENOUGH_ROWS && repeats >= pairs / 2
  }
  // An empty cell may be a gap in the copy, or its way to write one of the classes.
  return pairsOff(filled) || (missing >= 0 && pairsOff(Int32Array.from(column.codes.keys())))
}

function numericClass(dataset: Dataset): Pick<Advice, 'numericClass'> {
  const { name, values } = summariseColumn(classesOf(dataset))
  const step = withDefaults({ step: 'choose-class', options: { column: name } }, dataset)
  if (step.options.treat === 'categories') return {}
  const handling =
    step.options.treat === 'ordered'
      ? `its ${counted(values, 'value')} are treated as ordered classes`
      : 'they are sorted into ranges, which are the classes'
  return {
    numericClass: {
      message: `"${name}" holds numbers. Kindred does no regression, so ${handling}.`,
      step,
    },
  }
}
