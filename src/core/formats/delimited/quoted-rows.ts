// Reads rows whose cells may be in quotation marks, with no string for each cell.
import { mapValues } from '../../data/column'
import { InputError } from '../../errors'
import { checkShape } from '../../limits'
import type { Grid } from '../codec'
import { isFilled, nextLine } from '../lines'
import { RaggedRow, type Row } from '../rows'
import { looksMerged } from './separators'
import { SliceColumns } from './slice-columns'

const LINE_FEED = 10
const RETURN = 13
const SPACE = 32
const QUOTE = 34
const BACKSLASH = 92

export interface Dialect {
  readonly delimiter: string
  /** What stands before a quotation mark inside a cell. */
  readonly escape: '"' | '\\'
  /** Whether to refuse a row that two stray marks may have made of several. */
  readonly isWary: boolean
}

export class UnclosedQuote extends InputError {
  constructor(file: string, line: number) {
    super(
      'a quotation mark opens a cell but does not close it. If such marks are part of the data, switch quoting off.',
      { file, line },
    )
  }
}

type Slices = Pick<SliceColumns, 'add'>

/** One pass through a text. Rows of empty cells are passed over. */
export class QuotedRows {
  private at = 0
  private line = 1
  private firstWidth = 0
  /** Whether the row that was read last has a cell that starts with a visible ASCII character. */
  private isPlainlyFilled = false
  private readonly split: number
  private readonly escape: number
  private readonly allowsSpace: boolean

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly dialect: Dialect,
  ) {
    const { delimiter, escape } = dialect
    this.split = delimiter.charCodeAt(0)
    this.escape = escape.charCodeAt(0)
    this.allowsSpace = delimiter !== ' ' && text.includes(`${delimiter} "`)
  }

  /** The first rows, as strings. */
  rows(most = Infinity): Row[] {
    const rows: Row[] = []
    while (this.at < this.text.length && rows.length < most) {
      const row = this.nextRow()
      if (row) rows.push(row)
    }
    return rows
  }

  /**
   * The rows below a title, which must be equally wide.
   * @param lacksRowName Whether the first needs an empty cell before it, as R leaves that out.
   */
  grid(skipLines: number, lacksRowName: boolean): Grid {
    const { text, file } = this
    const columns = new SliceColumns(text, file)
    while (this.at < text.length && this.line <= skipLines) this.nextRow()
    while (this.at < text.length) {
      const { at, line } = this
      if (lacksRowName && columns.width === 0) columns.add(0, 0)
      this.readRow(columns)
      if (!this.isPlainlyFilled || this.line > line + 1 || this.firstWidth === 0) {
        this.at = at
        this.line = line
        if (!this.nextRow()) {
          columns.dropRow()
          continue
        }
      }
      const fields = columns.endRow(line, Math.min(this.at, text.length))
      if (fields !== columns.width)
        throw new RaggedRow(fields, columns.width, columns.firstLine, { file, line })
    }
    const { columns: raw, lines } = columns.finish()
    return { columns: raw.map((column) => mapValues(column, (cell) => this.valueOf(cell))), lines }
  }

  private nextRow(): Row | undefined {
    const { text, file, at, line, dialect } = this
    const cells: string[] = []
    this.readRow({
      add: (start, end) =>
        checkShape(1, cells.push(this.valueOf(text.slice(start, end))), { file, line }),
    })
    if (!cells.some(isFilled)) return
    this.firstWidth ||= cells.length
    const isDoubtful = dialect.isWary && looksMerged(cells, this.firstWidth, dialect.delimiter)
    if (isDoubtful && !this.isAsFromExcel(at)) {
      throw new InputError(
        'a quotation mark here may open a cell of several lines, or be part of the data. Switch quoting on or off.',
        { file, line },
      )
    }
    return { cells, line }
  }

  /** Excel leaves no doubt: it ends a row with CR LF, and a line inside a cell with LF alone. */
  private isAsFromExcel(start: number): boolean {
    const { text, at } = this
    const isLast = at > text.length
    const endsSo = text.endsWith('\r\n', isLast ? start : at)
    return endsSo && !text.slice(start, isLast ? at : at - 2).includes('\r')
  }

  /** A cell that needs more than its marks taken off keeps the first of them, until here. */
  private valueOf(slice: string): string {
    if (slice.charCodeAt(0) !== QUOTE) return slice
    return slice.slice(1).split(`${this.dialect.escape}"`).join('"').replace(/\r\n?/g, '\n')
  }

  private readRow(slices: Slices): void {
    const { text, split, line } = this
    this.isPlainlyFilled = false
    for (let at = this.at; ; at++) {
      let start = at
      if (this.allowsSpace) while (text.charCodeAt(start) === SPACE) start++
      const isQuoted = text.charCodeAt(start) === QUOTE && (start === at || this.closes(start))
      const first = text.charCodeAt(isQuoted ? start + 1 : at)
      if (first > QUOTE && first < 127 && first !== split) this.isPlainlyFilled = true
      at = isQuoted ? this.readQuoted(start, line, slices) : this.readBare(at, slices)
      if (text.charCodeAt(at) === split) continue
      this.at = nextLine(text, at)
      this.line++
      return
    }
  }

  private closes(mark: number): boolean {
    return this.text.includes('"', mark + 1)
  }

  private readBare(start: number, slices: Slices): number {
    const { text, split } = this
    let at = start
    for (; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit === split || unit === LINE_FEED || unit === RETURN) break
    }
    slices.add(start, at)
    return at
  }

  /** Returns where the delimiter or line end after the cell is. */
  private readQuoted(mark: number, line: number, slices: Slices): number {
    const { text, split, escape } = this
    let at = mark + 1
    let isPlain = true
    for (; ; at++) {
      if (at >= text.length) throw new UnclosedQuote(this.file, line)
      const unit = text.charCodeAt(at)
      if (unit <= QUOTE || unit === BACKSLASH) {
        if (unit === escape && text.charCodeAt(at + 1) === QUOTE) {
          isPlain = false
          at++
        } else if (unit === QUOTE) break
        else if (unit === LINE_FEED || unit === RETURN) {
          isPlain = false
          at = nextLine(text, at) - 1
          this.line++
        }
      }
    }
    slices.add(isPlain ? mark + 1 : mark, at)
    for (at++; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit === split || unit === LINE_FEED || unit === RETURN) break
      if (isFilled(text[at])) throw new UnclosedQuote(this.file, line)
    }
    return at
  }
}
