// CSV cannot mark a cell as text, so what a spreadsheet would run gets an apostrophe before it.
import { mapValues } from '../data/column'
import type { Sheet } from '../data/sheet'

/** Without it, Excel reads a file in the system's old encoding. */
export const BYTE_ORDER_MARK = '\ufeff'
/** Text that a spreadsheet would run, such as the suffix `-s`. A signed number is not. */
export const FORMULA = /^(?![-+](\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$)[=+\-@\t\r]/i

/** The first name or cell that a spreadsheet would run. */
export function firstFormula({ columns }: Sheet): string | undefined {
  return columns.flatMap(({ name, values }) => [name, ...values]).find((text) => FORMULA.test(text))
}

export function withoutFormulas(sheet: Sheet): Sheet {
  const asText = (text: string): string => (FORMULA.test(text) ? `'${text}` : text)
  const columns = sheet.columns.map((column) => ({
    ...(column.values.some((value) => FORMULA.test(value)) ? mapValues(column, asText) : column),
    name: asText(column.name),
  }))
  return { ...sheet, columns, defaultRoles: undefined }
}
