import type { Column } from '../../../sdk'
import { joinDocuments, joinSentences } from '../../data/append'
import { Dictionary } from '../../data/column'
import { findColumn, type Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import { listed } from '../../wording'

/** The text columns of several files as one sheet, in which each file is a document. */
export function stackFiles(file: string, sheets: readonly Sheet[]): Sheet {
  const [first] = sheets
  const namesOf = ({ columns }: Sheet): string[] => columns.map(({ name }) => name)
  const keyOf = (sheet: Sheet): string => JSON.stringify(namesOf(sheet).sort())
  const odd = sheets.find((sheet) => keyOf(sheet) !== keyOf(first))
  if (odd) {
    const cause = `its columns are ${listed(namesOf(odd))}, but those of ${first.file} are ${listed(namesOf(first))}.`
    throw new InputError(cause, { file: odd.file })
  }

  const offsets = [0]
  for (const { rows } of sheets) offsets.push(offsets[offsets.length - 1] + rows)
  const rows = offsets[sheets.length]
  const lines = new Int32Array(rows)
  sheets.forEach((sheet, index) => lines.set(sheet.lines, offsets[index]))
  const stack = (column: Column): Column => {
    const dictionary = new Dictionary()
    const codes = new Int32Array(rows)
    sheets.forEach((sheet, index) => {
      const own = findColumn(sheet, column.name)
      const recoded = own.values.map((value) => dictionary.codeOf(value))
      own.codes.forEach((code, row) => (codes[offsets[index] + row] = recoded[code]))
    })
    const all = sheets.flatMap((sheet) => findColumn(sheet, column.name).declared ?? [])
    const declared = column.declared && { declared: [...new Set(all)] }
    return { ...column, codes, values: dictionary.values, ...declared }
  }
  return {
    ...first,
    file,
    rows,
    lines,
    columns: first.columns.map(stack),
    documents: joinDocuments(sheets),
    ...(first.sentenceStarts && joinSentences(sheets)),
  }
}
