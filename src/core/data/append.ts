import { MISSING, type Column } from '../../sdk'
import { InputError } from '../errors'
import { counted, listed } from '../wording'
import { NO_NUMBERS, range } from './column'
import { classesOf, featuresOf, type Dataset } from './dataset'
import { isZeroPadded, numberWithEitherMark } from './numbers'
import type { Document, Sheet } from './sheet'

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
    ...((dataset.sentenceStarts ?? test.sentenceStarts) && joinSentences([dataset, test])),
    documents: joinDocuments([dataset, test]),
  }
}

/** The sentences of sheets that follow each other. A row of a table is a sentence. */
export function joinSentences(
  sheets: readonly Sheet[],
): Pick<Sheet, 'sentenceStarts' | 'translations'> {
  const starts = [0]
  for (const { rows, sentenceStarts = range(0, rows + 1) } of sheets) {
    const offset = starts[starts.length - 1]
    for (const start of sentenceStarts.subarray(1)) starts.push(offset + start)
  }
  const translationsOf = ({ rows, sentenceStarts, translations }: Sheet): readonly string[] =>
    translations ?? new Array(sentenceStarts ? sentenceStarts.length - 1 : rows).fill('')
  const isTranslated = sheets.some(({ translations }) => translations)
  return {
    sentenceStarts: new Int32Array(starts),
    ...(isTranslated && { translations: sheets.flatMap(translationsOf) }),
  }
}

/** The documents of sheets that follow each other. A sheet that has none is one itself. */
export function joinDocuments(sheets: readonly Sheet[]): Document[] {
  let end = 0
  return sheets.flatMap(({ file, rows, documents = [{ name: file, start: 0 }] }) => {
    const offset = end
    end += rows
    return documents.map((document) => ({ file, ...document, start: offset + document.start }))
  })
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
  const codeOfNumber = new Map(numbers.map((number, code) => [number, code]))
  codeOfNumber.delete(NaN)
  second.values.forEach((value, code) => {
    if (recoded[code] >= 0) return
    if (first.type === 'numeric') {
      // One word among a test file's numbers makes its column text; the others are numbers still.
      const number = second.numbers[code] ?? numberWithEitherMark(value)
      const respelled = isZeroPadded(value) ? undefined : codeOfNumber.get(number)
      if (respelled !== undefined) {
        recoded[code] = respelled
        return
      }
      numbers.push(number)
    }
    recoded[code] = values.push(value) - 1
  })
  const codes = concatenate(first.codes, second.codes)
  recode(codes.subarray(first.codes.length), recoded)
  return { ...first, codes, values, numbers: new Float64Array(numbers) }
}

function recode(codes: Int32Array, recoded: Int32Array): void {
  for (let row = 0; row < codes.length; row++) codes[row] = recoded[codes[row]]
}

export function concatenate(first: Int32Array, second: Int32Array): Int32Array {
  const both = new Int32Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}
