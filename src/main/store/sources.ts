import type { ReadSource } from '../../core/formats/read'
import type { SourceFile } from '../../core/formats/reading'
import { all, insert, joined, one, type Db } from './sql'

/** A file, and what reading it gave. */
export type ImportedSource = ReadSource & { readonly source: SourceFile }
export type StoredSource = Omit<ImportedSource, 'sheet'>

const CHUNK_BYTES = 2 ** 20

export function insertSource(db: Db, { source, reading, warnings }: StoredSource): number {
  const id = insert(db, 'sources', { name: source.name, reading, warnings })
  for (let position = 0; position * CHUNK_BYTES < source.bytes.length; position++) {
    const bytes = source.bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES)
    insert(db, 'source_chunks', { source_id: id, position, bytes })
  }
  return id
}

export function howRead(db: Db, id: number): Omit<StoredSource, 'source'> {
  const row = one<{ reading: string; warnings: string }>(
    db,
    'SELECT * FROM sources WHERE id = ?',
    id,
  )
  return { reading: JSON.parse(row.reading), warnings: JSON.parse(row.warnings) }
}

/** The file as it was imported, byte for byte. */
export function loadSource(db: Db, id: number): SourceFile {
  const { name } = one<{ name: string }>(db, 'SELECT name FROM sources WHERE id = ?', id)
  const chunks = all<{ bytes: Buffer }>(
    db,
    'SELECT bytes FROM source_chunks WHERE source_id = ? ORDER BY position',
    id,
  )
  return { name, bytes: joined(chunks.map(({ bytes }) => bytes)) }
}
