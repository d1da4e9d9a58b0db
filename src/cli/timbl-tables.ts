// The tables that `evaluate` gives besides its predictions.
import { extname } from 'node:path'
import type { Command } from 'commander'
import { InputError } from '../core/errors'
import type { Cell } from '../core/outcomes/outcome'
import { textOf, verbatimLine } from '../core/tables/delimited'
import type { TimblTable } from '../core/timbl/tables'
import { aligned } from '../core/wording'
import { isSameFile } from '../runner/files/files'
import { timblTables, writeRows, type Run } from '../runner/studies/timbl-tables'
import { plain, print, ProgressLine } from './terminal'

export interface TableOptions {
  readonly neighbours?: string
  readonly distances?: string
  readonly classScores?: string
  readonly predictions?: string
  readonly json?: boolean
}

/** Without a file, it is printed. */
export interface WantedTable {
  readonly table: TimblTable
  readonly file?: string
}

const OPTIONS = [
  { table: 'scores by class', key: 'classScores', name: 'class-scores' },
  { table: 'distances', key: 'distances', name: 'distances' },
  { table: 'neighbours', key: 'neighbours', name: 'neighbours' },
] as const

export function addTableOptions(command: Command): Command {
  return command
    .option('--neighbours <file>', "write every item's neighbours, as TSV or CSV")
    .option('--distances <file>', "write every item's distance to its nearest neighbour")
    .option('--class-scores <file>', "write each class's precision, recall and F-score")
}

/** A table that only a TiMBL line asks for goes beside the predictions, if those are written. */
export function wantedTables(options: TableOptions, implied: readonly TimblTable[]): WantedTable[] {
  const { predictions, json } = options
  const stem = predictions?.slice(0, predictions.length - extname(predictions).length)
  const taken = predictions === undefined ? [] : [predictions]
  return OPTIONS.flatMap(({ table, key, name }) => {
    if (options[key] === undefined && !implied.includes(table)) return []
    const file = options[key] ?? (stem && `${stem}.${name}.tsv`)
    if (file === undefined) {
      if (!json) return { table }
      throw new InputError(`With --json, the ${table} need a file: give --${name} FILE.`)
    }
    if (taken.some((other) => other === file || isSameFile(other, file)))
      throw new InputError('two tables would be written to this file. Give each its own.', { file })
    taken.push(file)
    return { table, file }
  })
}

/** Writes the tables that have a file. What it gives says so, and prints the others. */
export async function giveTables(wanted: readonly WantedTable[], run: Run): Promise<() => void> {
  if (wanted.length === 0) return () => {}
  const line = new ProgressLine()
  const asked = wanted.map(({ table }) => table)
  const rows = await timblTables([run], asked, (share) => line.show(share)).finally(() =>
    line.clear(),
  )
  wanted.forEach(({ file }, at) => file !== undefined && writeRows(file, rows[at]))
  return () =>
    wanted.forEach(({ table, file }, at) =>
      file === undefined ? printTable(table, rows[at]) : print(`Wrote the ${table} to ${file}.`),
    )
}

function printTable(table: TimblTable, rows: Iterable<Cell[]>): void {
  if (table !== 'scores by class') {
    print('')
    for (const piece of textOf(rows, verbatimLine)) process.stdout.write(piece)
    return
  }
  const all = [...rows]
  const [first, scores] = ['class', 'precision'].map((name) => all[0].indexOf(name))
  const shown = (cell: Cell, at: number): string =>
    typeof cell === 'number' && at >= scores ? cell.toFixed(5) : String(cell)
  print(`\n${plain(aligned(all.map((row) => row.map(shown).slice(first))))}`)
}
