import type { Command } from 'commander'
import { findColumn, pageOf, summariseColumn } from '../../core/data/sheet'
import { readSource } from '../../core/formats/read'
import { counted, whole } from '../../core/wording'
import { addReadingOptions, chosenReading, sourceAt, type ReadingOptions } from '../reading'
import { aligned, print, printJson, warn } from '../terminal'

const PREVIEW_ROWS = 20

export function addInspect(program: Command): void {
  const command = program
    .command('inspect')
    .argument('<file>')
    .description('show how a file is read')
  addReadingOptions(command).option('--json', 'print JSON').action(inspect)
}

async function inspect(file: string, options: ReadingOptions & { json?: boolean }): Promise<void> {
  const { sheet, reading, warnings } = await readSource(sourceAt(file), chosenReading(options))
  const columns = sheet.columns.map(summariseColumn)
  const className = findColumn(sheet, options.class ?? columns[columns.length - 1].name).name
  const ignored = (options.ignore ?? []).map((reference) => findColumn(sheet, reference).name)
  const preview = pageOf(sheet, 0, PREVIEW_ROWS)
  if (options.json) {
    const { format } = reading
    return printJson({
      format,
      rows: sheet.rows,
      sentences: null,
      columns,
      class: className,
      ignored,
      preview,
      warnings,
    })
  }

  const roleOf = (name: string): string =>
    name === className ? 'class' : ignored.includes(name) ? 'ignored' : 'feature'
  const described = columns.map(({ name, type, values, missing }) => [
    name,
    roleOf(name),
    type,
    whole(values),
    whole(missing),
  ])
  print(`${file}: ${counted(sheet.rows, 'row')}, read as ${reading.format}\n`)
  print(`${aligned([['Column', 'Role', 'Type', 'Values', 'Missing'], ...described])}\n`)
  print(
    aligned([
      columns.map(({ name }) => name),
      ...preview.map((row) => row.map((cell) => cell ?? '')),
    ]),
  )
  warn(warnings)
}
