// Retraining makes a dataset afresh from its texts. So of a deleted text the project keeps what such a
// dataset holds anyway, for as long as it does: the sentences with settled tags.
import { settledPart } from '../../../core/tagging/corrected-corpus'
import { all, execute, insert, update, type Db } from '../file/sql'
import { insertSheet } from './sheets'
import { insertUnread } from './sources'
import { loadText } from './texts'

/** As `deleted`, it hides a text, but is no deletion that could be undone or carried out. */
export const REMAINS = 0

/** Call it once deleted datasets are gone, and before deleted texts go. */
export function keepTextRemains(db: Db): void {
  const isJoined = 'original_id IS NOT NULL AND corrected_id IS NOT NULL'
  execute(db, `DELETE FROM texts WHERE deleted = ? AND NOT (${isJoined})`, REMAINS)
  for (const { id } of all<{ id: number }>(
    db,
    `SELECT id FROM texts WHERE deleted AND ${isJoined}`,
  )) {
    const { sheet, corrections } = settledPart(loadText(db, id))
    update(db, 'texts', id, {
      deleted: REMAINS,
      sheet_id: insertSheet(db, sheet),
      source_id: insertUnread(db, { name: sheet.file, bytes: new Uint8Array() }),
    })
    execute(db, 'DELETE FROM corrections WHERE text_id = ?', id)
    // Unchecked, since an earlier Kindred took tags that this one refuses.
    for (const [tag_column, own] of corrections)
      for (const [token, tag] of own)
        insert(db, 'corrections', { text_id: id, token, tag_column, tag })
  }
}
