import type { Column } from '../../../sdk'
import { cellOf, numberingColumn, range, takeRows, textColumn } from '../../data/column'
import { findColumn, placeOf } from '../../data/sheet'
import { typesOf } from '../../data/types'
import { InputError } from '../../errors'
import { whole } from '../../wording'
import { asNumeric } from '../numeric'
import { columnNamed, lastColumn } from '../options'
import { defineStep, SOURCES, type StepData } from '../step'
import { checkGrowth, insertColumn, keepRows, MOST_ROWS } from '../step-data'

const FREQUENCY = 'frequency'
const TYPE = 'type number'

export const count = defineStep({
  label: 'Count types or tokens',
  help: 'Lets each distinct row count once, or as often as a frequency column says.',
  suits: SOURCES,
  options: {
    unit: {
      type: 'choice',
      label: 'A row for each',
      help: 'Types get a frequency column, which is neither a feature nor an exemplar weight.',
      default: 'type',
      options: [
        { value: 'type', label: 'Type' },
        { value: 'token', label: 'Token' },
      ],
    },
    frequency: {
      type: 'column',
      label: 'Frequency',
      help: 'The column that says how many tokens a row stands for. Without one, it is one.',
      default: '',
      annotation: true,
      guess: (sheet) => columnNamed(sheet, 'frequency', 'freq', 'count', 'tokens'),
    },
    columns: {
      type: 'columns',
      label: 'Columns that make a type',
      help: 'The others are dropped. Leave it empty for all.',
      default: [],
      when: { unit: ['type'] },
    },
  },
  apply(data, { unit, frequency, columns }, { purpose }) {
    // Each new word is to be classified once, wherever it stands.
    if (purpose === 'new') return { ...data, kind: 'table' }
    const counts = frequency
      ? frequenciesOf(data, findColumn(data, frequency))
      : new Array<number>(data.rows).fill(1)
    const table: StepData = {
      ...data,
      kind: 'table',
      sentenceStarts: undefined,
      translations: undefined,
    }
    return unit === 'type'
      ? asTypes(table, counts, frequency, columns)
      : asTokens(table, counts, frequency)
  },
})

function frequenciesOf(table: StepData, column: Column): number[] {
  const { numbers } = asNumeric(column)
  return Array.from(column.codes, (code, row) => {
    if (Number.isInteger(numbers[code]) && numbers[code] >= 0) return numbers[code]
    throw new InputError(
      `the frequency "${cellOf(column, row)}" is not a whole number of 0 or more.`,
      placeOf(table, row),
    )
  })
}

function asTypes(
  table: StepData,
  counts: number[],
  frequency: string,
  chosen: readonly string[],
): StepData {
  const { provenance, defaultRoles: usual } = table
  const needed = [...chosen, provenance.class, usual?.weight, ...provenance.together]
  const columns = table.columns.filter(
    ({ name }) => name !== frequency && (chosen.length === 0 || needed.includes(name)),
  )
  if (columns.length === 0) throw new InputError('no column is left to make a type.', table)
  const { typeOf, firstRows } = typesOf(columns, table.rows)
  const totals = new Array<number>(firstRows.length).fill(0)
  typeOf.forEach((type, row) => (totals[type] += counts[row]))
  const types = keepRows({ ...table, columns }, firstRows)
  const stays = (name: string): boolean => columns.some((column) => column.name === name)
  const ignored = [...table.ignored, ...(usual?.ignored ?? [])].filter(stays)
  const className = usual && stays(usual.class) ? usual.class : lastColumn(types)
  const defaultRoles = usual && { ...usual, class: className, ignored: [] }
  return withIgnored(
    { ...types, ignored, defaultRoles },
    asNumeric(textColumn(frequency || FREQUENCY, totals.map(String))),
  )
}

function asTokens(table: StepData, counts: number[], frequency: string): StepData {
  if (!frequency)
    throw new InputError('Choose the frequency column that says how often to repeat each row.')
  const total = counts.reduce((sum, tokens) => sum + tokens, 0)
  if (total > MOST_ROWS) {
    throw new InputError(
      `its frequencies add up to ${whole(total)} tokens, and the most is ${whole(MOST_ROWS)}.`,
      table,
    )
  }
  checkGrowth(table, total, table.columns.length + 1)
  const rows = new Int32Array(total)
  for (let row = 0, start = 0; row < counts.length; start += counts[row++])
    rows.fill(row, start, start + counts[row])
  const tokens = withIgnored(
    keepRows(table, rows),
    takeRows(numberingColumn(TYPE, range(0, table.rows)), rows),
  )
  // Copies of a row in two folds would be tested on themselves.
  const provenance = { ...tokens.provenance, together: [...tokens.provenance.together, TYPE] }
  return { ...tokens, ignored: [...tokens.ignored, frequency], provenance }
}

function withIgnored(table: StepData, column: Column): StepData {
  return {
    ...insertColumn(table, column, lastColumn(table)),
    ignored: [...table.ignored, column.name],
  }
}
