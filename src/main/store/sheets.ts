// A stored sheet never changes, so results stay true whatever happens to its source or dataset.
import { summariseColumn, type Sheet } from '../../core/data/sheet'
import { all, floatsOf, insert, integersOf, one, type Db } from './sql'

interface SheetRow {
  file: string
  row_count: number
  documents: string | null
  sentence_starts: Buffer | null
  lines: Buffer
}

/** A screen asks about one sheet many times over. */
const lastLoaded = new WeakMap<Db, { id: number; sheet: Sheet }>()

export function insertSheet(db: Db, sheet: Sheet): number {
  const id = insert(db, 'sheets', {
    file: sheet.file,
    row_count: sheet.rows,
    summary: sheet.columns.map(summariseColumn),
    documents: sheet.documents,
    sentence_starts: sheet.sentenceStarts,
    lines: sheet.lines,
  })
  sheet.columns.forEach(({ codes, numbers, ...dictionary }, position) =>
    insert(db, 'sheet_columns', { sheet_id: id, position, dictionary, numbers, codes }),
  )
  return id
}

export function loadSheet(db: Db, id: number): Sheet {
  const cached = lastLoaded.get(db)
  if (cached?.id === id) return cached.sheet

  const row = one<SheetRow>(db, 'SELECT * FROM sheets WHERE id = ?', id)
  const columns = all<{ dictionary: string; numbers: Buffer; codes: Buffer }>(
    db,
    'SELECT * FROM sheet_columns WHERE sheet_id = ? ORDER BY position',
    id,
  )
  const sheet: Sheet = {
    file: row.file,
    rows: row.row_count,
    lines: integersOf(row.lines),
    columns: columns.map(({ dictionary, numbers, codes }) => ({
      ...JSON.parse(dictionary),
      numbers: floatsOf(numbers),
      codes: integersOf(codes),
    })),
    ...(row.documents && { documents: JSON.parse(row.documents) }),
    ...(row.sentence_starts && { sentenceStarts: integersOf(row.sentence_starts) }),
  }
  lastLoaded.set(db, { id, sheet })
  return sheet
}
