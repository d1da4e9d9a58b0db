import { range, textColumn } from '../../src/core/data/column'
import { readSource } from '../../src/core/formats/read/read-source'
import { writeRevised } from '../../src/core/formats/write/revision'
import { file, rowsOf } from './reading'

/**
 * A corpus in its own format, after `change` has given some rows other cells by column name.
 * @param guessed The columns whose cells are a model's.
 */
export async function revised(name: string, content, change, guessed: string[] = [], chosen = {}) {
  const source = file(name, content)
  const { sheet, reading } = await readSource(source, chosen)
  const names = sheet.columns.map((column) => column.name)
  const rows = rowsOf(sheet).map((cells, row) => {
    const own = Object.fromEntries(names.map((column, at) => [column, cells[at] ?? '']))
    return { ...own, ...change(own, row) }
  })
  const columns = names.map((column) =>
    textColumn(
      column,
      rows.map((row) => row[column]),
    ),
  )
  const revising = {
    originals: [{ source, chosen, sheet, reading }],
    sheet: { ...sheet, columns },
    rows: range(0, sheet.rows),
    isGuess: (column: string) => guessed.includes(column),
  }
  const { files, warnings } = await writeRevised(revising, name.replace(/\.gz$/, ''))
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(files[0].bytes)
  return { text, warnings, rows: rowsOf(revising.sheet) }
}
