import type { Column } from '../../../sdk'
import { enlarged, NO_NUMBERS, textColumn } from '../../data/column'
import { checkShape, countOf, LIMITS } from '../../limits'
import { Allowance, ROW_BYTES, VALUE_BYTES } from '../../memory'
import type { Grid } from '../codec'
import { lineEnd, nextLine } from '../lines'
import { RaggedRow } from '../rows'
import {
  AT,
  BATCH,
  LINE,
  ROWS,
  SliceDictionary,
  STRAY_WIDTH,
  TOO_WIDE,
  WIDTH,
  WINDOW,
} from './slice-dictionary'

/** Lines that are no rows, such as comments or markup. */
export interface Asides {
  /** The few characters that such a line may start with, after any blanks. */
  readonly marks: string
  /** Whether this line is one. */
  take(content: string, line: number): boolean
}

/** Builds dictionary-encoded columns from slices of one text, with no string for each cell. */
export class SliceColumns {
  /** The number of fields in the first row. */
  width = 0
  readonly allowance: Allowance
  private readonly dictionary: SliceDictionary
  private values: string[][] = []
  private codes: Int32Array[] = []
  private lines: Int32Array = new Int32Array(0)
  private rows = 0
  private waitingRows = 0
  private waitingCells = 0
  /** The stretch of text in which the slices lie that were added one by one. */
  private start: number
  private end = 0

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.allowance = new Allowance(file)
    this.dictionary = new SliceDictionary(text)
    this.start = text.length
  }

  /** The number of fields in the row that has not ended yet. */
  get waitingFields(): number {
    return this.waitingCells - this.waitingRows * this.width
  }

  get firstLine(): number {
    return (this.rows > 0 ? this.lines : this.dictionary.kernel.arrays.lines)[0]
  }

  /**
   * Adds every line of the text, split at a delimiter or, without one, at runs of spaces and tabs.
   * Blank lines are skipped.
   */
  addLines(delimiter?: string, asides?: Asides): void {
    const { text, dictionary } = this
    const split = delimiter?.charCodeAt(0) ?? -1
    const { marks, cursor } = dictionary.kernel.arrays
    marks.set((asides?.marks ?? '').split('').map((mark) => mark.charCodeAt(0)))
    cursor[LINE] = 1
    for (let start = 0, end; start < text.length; start = end) {
      end = Math.min(text.length, nextLine(text, lineEnd(text, start + WINDOW)))
      dictionary.show(start, end)
      for (let at = start; at < end;) {
        at = this.addBatch(at, end, split, asides)
        this.flush(Math.min(at, end))
      }
    }
  }

  /** Cuts lines until a batch is full or the window ends, and returns where the next one starts. */
  private addBatch(start: number, end: number, split: number, asides?: Asides): number {
    const { text, file } = this
    const { functions, arrays } = this.dictionary.kernel
    const { cursor } = arrays
    cursor[AT] = start
    cursor[ROWS] = 0
    for (let isRow = false; ;) {
      functions.cut(end, split, BATCH, TOO_WIDE, isRow)
      const [at, line, fields] = [cursor[AT], cursor[LINE], cursor[STRAY_WIDTH]]
      this.width = cursor[WIDTH]
      this.waitingRows = cursor[ROWS]
      if (fields === TOO_WIDE) checkShape(1, fields, { file })
      if (fields > 0) throw new RaggedRow(fields, this.width, this.firstLine, { file, line })
      if (at >= end || this.waitingRows * this.width >= BATCH) return at
      const last = lineEnd(text, at)
      isRow = !asides?.take(text.slice(at, last).replace(/^[ \t]+/, ''), line)
      if (isRow) continue
      cursor[AT] = nextLine(text, last)
      cursor[LINE]++
    }
  }

  add(start: number, end: number): void {
    const { slices } = this.dictionary.kernel.arrays
    const at = 2 * this.waitingCells
    // Only a row that is too wide fills the batch's room.
    if (at === slices.length) checkShape(1, this.waitingFields, { file: this.file })
    slices[at] = start
    slices[at + 1] = end
    this.waitingCells++
    if (start === end) return
    if (start < this.start) this.start = start
    if (end > this.end) this.end = end
  }

  /** Adds a field that does not stand in the text as it is. */
  addText(value: string): void {
    const place = this.dictionary.placeOfString(this.waitingFields, value)
    this.add(place, place)
  }

  /** The rows must be equally wide. */
  addRow(values: readonly string[], line: number, position: number): void {
    for (const value of values) this.addText(value)
    this.endRow(line, position)
  }

  /** Forgets the fields of the row that has not ended yet. */
  dropRow(): void {
    this.waitingCells = this.waitingRows * this.width
  }

  /**
   * Ends the row that reaches to `position` in the text, and returns its number of fields. After
   * a row of another width than the first, nothing more may be added.
   */
  endRow(line: number, position: number): number {
    const fields = this.waitingFields
    this.width ||= fields
    this.dictionary.kernel.arrays.lines[this.waitingRows++] = line
    if (this.waitingCells >= BATCH && fields === this.width) this.flush(position)
    return fields
  }

  /** @param width The number of columns to give if there is no row. */
  finish(width = 0): Grid {
    if (this.width === 0) {
      const columns = Array.from({ length: width }, () => textColumn('', []))
      return { columns, lines: new Int32Array(0) }
    }
    this.flush(this.text.length)
    const columns = this.values.map((values, field) => {
      const codes = this.codes[field].subarray(0, this.rows)
      if (!this.dictionary.hasStrings(field))
        return { name: '', type: 'text', codes, values, numbers: NO_NUMBERS } satisfies Column
      const merged = textColumn('', values)
      for (let row = 0; row < codes.length; row++) codes[row] = merged.codes[codes[row]]
      return { ...merged, codes }
    })
    return { lines: this.lines.slice(0, this.rows), columns }
  }

  private flush(position: number): void {
    const { rows, waitingRows, width, dictionary } = this
    if (waitingRows === 0) return
    const total = rows + waitingRows
    if (total > this.lines.length) this.grow(total, position)
    if (this.start < this.end) dictionary.show(this.start, this.end)
    this.lines.set(dictionary.kernel.arrays.lines.subarray(0, waitingRows), rows)
    let bytes = ROW_BYTES * waitingRows
    this.values.forEach((values, field) => {
      const known = values.length
      this.codes[field].set(dictionary.encode(field, width, waitingRows, values), rows)
      bytes += (values.length - known) * VALUE_BYTES * (dictionary.hasStrings(field) ? 2 : 1)
    })
    this.allowance.take(bytes)
    this.rows = total
    this.start = this.text.length
    this.waitingRows = this.waitingCells = this.end = 0
  }

  /** Makes room for the number of rows that the text so far suggests. */
  private grow(rows: number, position: number): void {
    const { text, width, file } = this
    const likely = Math.ceil((1.1 * rows * text.length) / position)
    const most = Math.min(LIMITS.rows.most, Math.floor(LIMITS.cells.most / width))
    // Each filled line is at least a row, and counting them takes no memory.
    const least = likely > most ? countOf(/\S[^\r\n]*/g, text, most) : 0
    checkShape(Math.max(rows, least), width, { file })
    const capacity = Math.min(likely, most)
    if (this.rows === 0) this.values = Array.from({ length: width }, () => [])
    this.lines = enlarged(this.lines, capacity)
    this.codes = Array.from({ length: width }, (_, field) =>
      enlarged(this.codes[field] ?? [], capacity),
    )
  }
}
