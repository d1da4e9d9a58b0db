import Papa from 'papaparse'
import { textColumn } from '../data/column'
import { InputError } from '../errors'
import { raggedRow } from './ragged'
import type { Grid, Reading } from './reading'

export function parseCsv(text: string, file: string, chosen: Partial<Reading>): Grid {
  const delimiter = chosen.delimiter ?? guessDelimiter(text)
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter,
    newline: '\n',
  })
  const rows: string[][] = []
  const lines: number[] = []
  let line = 1
  data.forEach((cells, index) => {
    if (errors[0]?.row === index) {
      throw new InputError('a quotation mark opens a cell but does not close it.', { file, line })
    }
    if (cells.some((cell) => cell.trim() !== '')) {
      if (rows.length > 0 && cells.length !== rows[0].length) {
        throw raggedRow(cells.length, rows[0].length, lines[0], { file, line })
      }
      rows.push(cells)
      lines.push(line)
    }
    line += cells.join('').split('\n').length
  })
  return {
    columns: (rows[0] ?? []).map((_, field) =>
      textColumn(
        '',
        rows.map((cells) => cells[field]),
      ),
    ),
    lines: new Int32Array(lines),
    guesses: { delimiter },
  }
}

/** Tabs and semicolons go first: cells often hold commas, but seldom those. */
function guessDelimiter(text: string): string {
  const firstLine = /\S.*/.exec(text.slice(0, 65536).replace(/"[^"]*"/g, '""'))?.[0] ?? ''
  return ['\t', ';'].find((delimiter) => firstLine.includes(delimiter)) ?? ','
}
