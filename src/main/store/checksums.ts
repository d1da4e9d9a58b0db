// SQLite checks the structure of a file, but not the values in it. So each table has a checksum:
// the sum of the CRC-32 of its rows, which a change brings up to date without reading other rows.
import { crc32 } from 'node:zlib'
import { all, execute, type Db } from './sql'

type Checksums = Record<string, bigint>

/** A drawing carries its own check, and a damaged one is only drawn again. */
const TABLES = `SELECT name FROM sqlite_schema
  WHERE type = 'table' AND name NOT IN ('checksums', 'drawings', 'sqlite_sequence')`

export function defineChecksum(db: Db): void {
  db.function('checksum', { varargs: true, deterministic: true }, (...cells) =>
    BigInt((cells as (Buffer | null)[]).reduce(withCell, 0)),
  )
}

/** Reads every row. */
export function actualChecksums(db: Db): Checksums {
  const sumOf = (table: string): unknown =>
    db
      .prepare(`SELECT ifnull(sum(${ofRow(db, table, table)}), 0) FROM ${table}`)
      .pluck()
      .safeIntegers()
      .get()
  return Object.fromEntries(tablesOf(db).map((table) => [table, sumOf(table) as bigint]))
}

export function storedChecksums(db: Db): Checksums {
  const rows = db.prepare<[], [string, bigint]>('SELECT name, sum FROM checksums')
  return Object.fromEntries(rows.raw().safeIntegers().all())
}

export function renewChecksums(db: Db): void {
  execute(db, 'DELETE FROM checksums')
  for (const entry of Object.entries(actualChecksums(db)))
    execute(db, 'INSERT INTO checksums VALUES (?, ?)', ...entry)
}

/** The triggers belong to the connection, and are not in the file. */
export function maintainChecksums(db: Db): void {
  // Without this, a row that INSERT OR REPLACE removes would set off no trigger.
  db.pragma('recursive_triggers = ON')
  for (const table of tablesOf(db)) {
    const [added, removed] = [`+ ${ofRow(db, table, 'new')}`, `- ${ofRow(db, table, 'old')}`]
    const changes = { INSERT: added, DELETE: removed, UPDATE: `${added} ${removed}` }
    for (const [event, change] of Object.entries(changes)) {
      db.exec(`CREATE TEMP TRIGGER ${table}_${event} AFTER ${event} ON main.${table} BEGIN
        UPDATE checksums SET sum = sum ${change} WHERE name = '${table}'; END`)
    }
  }
}

/** The length keeps cells apart, and a missing one from an empty one. */
function withCell(checksum: number, cell: Buffer | null): number {
  if (cell === null) return crc32('-', checksum)
  const withLength = crc32(`${cell.length}:`, checksum)
  // Given a buffer without memory, zlib would start afresh.
  return cell.length > 0 ? crc32(cell, withLength) : withLength
}

function tablesOf(db: Db): string[] {
  return all<{ name: string }>(db, TABLES).map(({ name }) => name)
}

function ofRow(db: Db, table: string, row: string): string {
  const columns = all<{ name: string }>(db, 'SELECT name FROM pragma_table_info(?)', table)
  return `checksum(${columns.map(({ name }) => `CAST(${row}."${name}" AS BLOB)`).join()})`
}
