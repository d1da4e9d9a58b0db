import type { SourcePreview } from '../bridge'
import { pageOf, summariseColumn } from '../data/sheet'
import type { ReadSource } from '../formats/read'

const PREVIEW_ROWS = 20

export function previewOf({ sheet, reading, warnings }: ReadSource): SourcePreview {
  return {
    reading,
    warnings,
    rows: sheet.rows,
    columns: sheet.columns.map(summariseColumn),
    firstRows: pageOf(sheet, 0, PREVIEW_ROWS),
  }
}
