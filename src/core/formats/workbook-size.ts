import { strFromU8, unzipSync } from 'fflate'
import { checkSize, LIMITS, pastLimit } from '../limits'

/** The tag of a row or cell, up to its address, or the tag of a cell's value. */
const TAG = /<(?:\w+:)?(?:(row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)|v>|v\s|is[\s>])/g

/** Measures a workbook before it is read, since reading fills in every cell up to the last. */
export function checkWorkbook(bytes: Uint8Array, file: string): void {
  let size = 0
  const measure = ({ originalSize }: { originalSize: number }): boolean => {
    checkSize((size += originalSize), file)
    return false
  }
  unzipSync(bytes, { filter: measure })
  let cells = 0
  for (const part of Object.values(unzipSync(bytes, { filter: ({ name }) => isXml(name) }))) {
    const span = spanOf(strFromU8(part))
    cells += span.cells
    if (cells > LIMITS.workbookCells.most) {
      const advice = `One reaches to ${span.corner}. Delete any stray cells, or save the table as CSV.`
      throw pastLimit(LIMITS.workbookCells, 'its sheets span', { file }, advice)
    }
  }
}

function isXml(name: string): boolean {
  return name.endsWith('.xml')
}

/** The rectangle from A1 that holds all values. A row below it counts as one cell. */
function spanOf(xml: string): { cells: number; corner: string } {
  let address = ''
  let [row, lastFilledRow, lastColumn] = [0, 0, 0]
  let letters = 'A'
  for (const [, tag, reference] of xml.matchAll(TAG)) {
    if (tag) {
      if (tag === 'c') address = reference
      row = Math.max(row, Number(reference.replace(/^\D+/, '')) || 0)
      continue
    }
    lastFilledRow = row
    const own = address.slice(0, address.search(/\d|$/))
    const column = [...own].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0)
    if (column > lastColumn) [lastColumn, letters] = [column, own]
  }
  return {
    cells: lastFilledRow * lastColumn + row - lastFilledRow,
    corner: `column ${letters.slice(0, 10)} and row ${row}`,
  }
}
