import { all, one, update, type Db } from '../file/sql'

type Named = Exclude<Deletable, 'test_files'>

/** The name, with a number after it if it is taken. */
export function unusedName(db: Db, table: Named, name: string): string {
  const taken = all<{ name: string }>(db, `SELECT name FROM ${table}`).map((row) => row.name)
  let unused = name
  for (let number = 2; taken.includes(unused); number++) unused = `${name} (${number})`
  return unused
}

export function rename(db: Db, table: Named, id: number, name: string): void {
  const own = one<{ name: string }>(db, `SELECT name FROM ${table} WHERE id = ?`, id)
  if (own.name !== name) update(db, table, id, { name: unusedName(db, table, name) })
}

export const DELETABLE = [
  'test_files',
  'datasets',
  'studies',
  'models',
  'texts',
  'wug_tests',
] as const

export type Deletable = (typeof DELETABLE)[number]
