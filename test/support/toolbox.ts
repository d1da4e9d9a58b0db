import { range, textColumn } from '../../src/core/data/column'
import { readSource } from '../../src/core/formats/read/read-source'
import { writeRevised } from '../../src/core/formats/write/revision'
import { keepRows } from '../../src/core/recipes/step-data'
import { rowsOf } from './reading'

/**
 * Writes a Toolbox source back with other cells.
 * @param edit Gives a row's changed cells by their columns' names, or `null` to leave the row out.
 */
export async function revised(source, edit, { isGuess = false, chosen = {} } = {}) {
  const read = await readSource(source, chosen)
  const names = read.sheet.columns.map(({ name }) => name)
  const edited = rowsOf(read.sheet).map((cells, row) => {
    const own = Object.fromEntries(names.map((name, at) => [name, cells[at] ?? '']))
    const changes = edit(own, row)
    return changes === null ? null : { ...own, ...changes }
  })
  const rows = range(0, edited.length).filter((row) => edited[row] !== null)
  const columns = names.map((name) =>
    textColumn(
      name,
      Array.from(rows, (row) => edited[row][name]),
    ),
  )
  const sheet = { ...keepRows(read.sheet, rows), columns }
  const originals = [{ ...read, source, chosen }]
  const { files, warnings } = await writeRevised(
    { originals, sheet, rows, isGuess: () => isGuess },
    'out.txt',
  )
  const [{ bytes }] = files
  const back = await readSource(files[0], chosen)
  const text = new TextDecoder().decode(bytes)
  return { bytes, text, warnings, wanted: rowsOf(sheet), rows: rowsOf(back.sheet), back }
}
