import { MISSING, type Column } from '../../sdk'
import { InputError } from '../errors'
import { counted, listed } from '../wording'
import { NO_NUMBERS } from './column'
import { classesOf, featuresOf, type Dataset } from './dataset'
import { parseNumber } from './numbers'
import type { Sheet } from './sheet'

/**
 * The dataset with the rows of a test file after its own. Columns match by name, and the test
 * file needs only the features and the class.
 */
export function appendTestRows(dataset: Dataset, test: Sheet): Dataset {
  const byName = new Map(test.columns.map((column) => [column.name, column]))
  const absent = [...featuresOf(dataset), classesOf(dataset)].filter(
    ({ name }) => !byName.has(name),
  )
  if (absent.length > 0) {
    const names = listed(absent.map(({ name }) => `"${name}"`))
    const own = `${counted(byName.size, 'column')}: ${listed([...byName.keys()])}`
    throw new InputError(`it lacks ${names}, which ${dataset.file} has. It has ${own}.`, test)
  }
  const blank = { codes: new Int32Array(test.rows), values: [MISSING], numbers: NO_NUMBERS }
  return {
    ...dataset,
    rows: dataset.rows + test.rows,
    columns: dataset.columns.map((column) =>
      appendColumn(column, byName.get(column.name) ?? { ...column, ...blank }),
    ),
    lines: concatenate(dataset.lines, test.lines),
  }
}

function appendColumn(first: Column, second: Column): Column {
  // The second column is usually the smaller, so it is the one that is put in a map.
  const secondCodes = new Map<string, number>()
  second.values.forEach((value, code) => secondCodes.set(value, code))
  const recoded = new Int32Array(second.values.length).fill(-1)
  first.values.forEach((value, code) => {
    const shared = secondCodes.get(value)
    if (shared !== undefined) recoded[shared] = code
  })

  const values = [...first.values]
  const numbers = [...first.numbers]
  second.values.forEach((value, code) => {
    if (recoded[code] >= 0) return
    recoded[code] = values.push(value) - 1
    // One word among a test file's numbers makes its column text; the others are numbers still.
    if (first.type === 'numeric') numbers.push(second.numbers[code] ?? numberWithEitherMark(value))
  })
  const codes = concatenate(first.codes, second.codes)
  for (let row = first.codes.length; row < codes.length; row++) codes[row] = recoded[codes[row]]
  return { ...first, codes, values, numbers: new Float64Array(numbers) }
}

function numberWithEitherMark(value: string): number {
  return parseNumber(value, value.includes(',') ? ',' : '.')
}

function concatenate(first: Int32Array, second: Int32Array): Int32Array {
  const both = new Int32Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}
