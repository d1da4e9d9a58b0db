import { MISSING, type Column } from '../../../sdk'
import { Dictionary, enlarged, NO_NUMBERS, takeRows } from '../../data/column'
import { LIMITS, pastLimit } from '../../limits'
import { VALUE_BYTES, type Allowance } from '../../memory'
import { isFilled } from '../lines'
import { lettersOf, type Range } from './addresses'

/** A sheet's cells by line and column, in four bytes each. The code 0 is an empty cell. */
export class CellTable {
  lastLine = 0
  /** The first column that has a cell. */
  left = Infinity
  private readonly columns: { codes: Int32Array; readonly dictionary: Dictionary }[] = []

  constructor(
    private readonly file: string,
    private readonly allowance: Allowance,
  ) {}

  get width(): number {
    return this.columns.length
  }

  get(line: number, column: number): string {
    const { codes, dictionary } = this.columns[column]
    return dictionary.values[codes[line] ?? 0]
  }

  set(line: number, column: number, text: string): void {
    if (!isFilled(text)) return
    if (line > this.lastLine || column >= this.columns.length) this.reach(line, column)
    if (column < this.left) this.left = column
    const own = this.columns[column]
    if (line >= own.codes.length) own.codes = enlarged(own.codes, Math.ceil(1.5 * line) + 1)
    const known = own.dictionary.values.length
    own.codes[line] = own.dictionary.codeOf(text)
    if (own.codes[line] === known) this.allowance.take(VALUE_BYTES + text.length)
  }

  /** Refuses a sheet that reaches this far. */
  checkReach(line: number, column: number): void {
    const [lastLine, width] = [Math.max(line, this.lastLine), Math.max(column + 1, this.width)]
    if (lastLine * width <= LIMITS.workbookCells.most && width <= LIMITS.columns.most) return
    const { file } = this
    const advice = `It reaches to column ${lettersOf(width - 1)} and row ${lastLine}. Delete any stray cells, or save the table as CSV.`
    const limit = width > LIMITS.columns.most ? LIMITS.columns : LIMITS.workbookCells
    throw pastLimit(limit, 'a sheet in it spans', { file }, advice)
  }

  /** For each line, from 0, the number of its filled cells. */
  filledCounts(): Int32Array {
    const counts = new Int32Array(this.lastLine + 1)
    for (const { codes } of this.columns) {
      const end = Math.min(codes.length, counts.length)
      for (let line = 1; line < end; line++) if (codes[line] !== 0) counts[line]++
    }
    return counts
  }

  rowAt(line: number): string[] {
    return this.columns.map((_, column) => this.get(line, column))
  }

  /** Gives all of a range the text of its first cell. */
  fill({ top, bottom, left, right }: Range): void {
    const text = this.get(top, left)
    for (let column = left; column <= right; column++)
      for (let line = top; line <= bottom; line++) this.set(line, column, text)
  }

  columnsAt(lines: Int32Array): Column[] {
    return this.columns.map(({ codes, dictionary: { values } }) => {
      const whole = codes.length > this.lastLine ? codes : enlarged(codes, this.lastLine + 1)
      return takeRows({ name: '', type: 'text', codes: whole, values, numbers: NO_NUMBERS }, lines)
    })
  }

  private reach(line: number, column: number): void {
    this.checkReach(line, column)
    this.lastLine = Math.max(line, this.lastLine)
    while (this.columns.length <= column) {
      const dictionary = new Dictionary()
      dictionary.codeOf(MISSING)
      this.columns.push({ codes: new Int32Array(0), dictionary })
    }
  }
}
