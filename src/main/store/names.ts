import type { Deletable } from './deleting'
import { all, type Db } from './sql'

/** The name, with a number after it if it is taken. */
export function unusedName(db: Db, table: Exclude<Deletable, 'test_files'>, name: string): string {
  const taken = all<{ name: string }>(db, `SELECT name FROM ${table}`).map((row) => row.name)
  let unused = name
  for (let number = 2; taken.includes(unused); number++) unused = `${name} (${number})`
  return unused
}
