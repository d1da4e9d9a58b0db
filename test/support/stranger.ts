// Changes a closed project as no Kindred would.
import { join } from 'node:path'
import { ROOT } from '../../build/setup.js'
import type { App } from './app'

/** A path that climbs, a formula and markup, all in one name. */
export const NAME = '=1+1/../../../<img id=injected src=x>'
export const MARKUP = '</text></title><img id=injected src=x><script>window.ran=1</script>'

/** Keys that a careless merge would follow, and that a careless template would set on an element. */
export const TRAPS = {
  ['__proto__']: { polluted: true },
  constructor: { prototype: { polluted: true } },
  innerHTML: MARKUP,
}

/** SQLite needs Electron's Node, so the statements run in the app. */
export function tamperer({ electron }: App, file: string) {
  const sql = (statement: string, ...values: unknown[]) =>
    electron.evaluate(
      (_, [root, file, statement, values]) => {
        const Database = process.getBuiltinModule('module').createRequire(root)('better-sqlite3')
        const db = new Database(file)
        try {
          const prepared = db.prepare(statement)
          return prepared.reader ? prepared.all(values) : void prepared.run(values)
        } finally {
          db.close()
        }
      },
      [join(ROOT, 'package.json'), file, statement, values],
    )

  /** Replaces the JSON in a column of every row. */
  const json = async (table: string, column: string, change: (stored) => unknown) => {
    const rows = await sql(`SELECT rowid AS id, ${column} AS text FROM ${table}`)
    if (rows.length === 0) throw new Error(`The table ${table} is empty.`)
    for (const { id, text } of rows) {
      const changed = JSON.stringify(change(JSON.parse(text)))
      await sql(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, changed, id)
    }
  }
  return { sql, json }
}
