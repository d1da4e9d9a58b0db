import type { SheetSummary, SourcePreview } from '../bridge'
import { pageOf, rolesFor, summariseColumn, type Sheet } from '../data/sheet'
import type { ReadSource } from '../formats/read'

const PREVIEW_ROWS = 15

export function summariseSheet(sheet: Sheet): SheetSummary {
  const { rows, columns } = sheet
  // With another class than the usual one, a corpus withholds the usual one too.
  const withheld = [rolesFor(sheet), rolesFor(sheet, { class: columns[0].name })].flatMap(
    ({ ignored }) => ignored,
  )
  return { rows, columns: columns.map(summariseColumn), withheld: [...new Set(withheld)] }
}

export function previewOf({ sheet, ...read }: ReadSource): SourcePreview {
  return {
    ...read,
    ...summariseSheet(sheet),
    firstRows: pageOf(sheet, 0, PREVIEW_ROWS),
  }
}
