import { NO_NUMBERS } from '../data/column'
import type { Grid } from './codec'

/** Builds dictionary-encoded columns from slices of one text, with no string for each cell. */
export class SliceColumns {
  /** The number of fields in the first row. */
  width = 0
  private readonly dictionaries: SliceDictionary[] = []
  private codes: Int32Array[] = []
  private lines: Int32Array = new Int32Array(16)
  private rows = 0
  private field = 0

  constructor(private readonly text: string) {}

  get firstLine(): number {
    return this.lines[0]
  }

  add(start: number, end: number, hash: number): void {
    const field = this.field++
    if (field >= this.width) {
      if (this.rows > 0) return
      this.addColumn()
    }
    this.codes[field][this.rows] = this.dictionaries[field].codeOf(start, end, hash)
  }

  /** Ends the row that reaches to `position` in the text, and returns its number of fields. */
  endRow(line: number, position: number): number {
    const fields = this.field
    this.field = 0
    this.lines[this.rows++] = line
    if (this.rows === this.lines.length) this.grow(position)
    return fields
  }

  finish(): Grid {
    return {
      lines: this.lines.slice(0, this.rows),
      columns: this.dictionaries.map(({ values }, field) => ({
        name: '',
        type: 'text',
        codes: this.codes[field].subarray(0, this.rows),
        values,
        numbers: NO_NUMBERS,
      })),
    }
  }

  private addColumn(): void {
    this.dictionaries.push(new SliceDictionary(this.text))
    this.codes.push(new Int32Array(this.lines.length))
    this.width++
  }

  /** Makes room for the number of rows that the text so far suggests, at most 32 times as many. */
  private grow(position: number): void {
    const factor = Math.min(32, (1.1 * this.text.length) / position)
    const capacity = Math.ceil(this.rows * factor) + 1
    this.lines = enlarged(this.lines, capacity)
    this.codes = this.codes.map((codes) => enlarged(codes, capacity))
  }
}

/** An open-addressed hash table from slices of a text to codes, in order of first appearance. */
class SliceDictionary {
  readonly values: string[] = []
  /** Four numbers a slot: the code plus one (0 if empty), the hash, and the slice's start and length. */
  private slots = new Int32Array(4 * 64)
  private shift = 32 - 6

  constructor(private readonly text: string) {}

  codeOf(start: number, end: number, hash: number): number {
    const { slots, text } = this
    const length = end - start
    let slot = this.firstSlot(hash)
    for (; slots[slot] !== 0; slot = (slot + 4) & (slots.length - 1)) {
      if (slots[slot + 1] !== hash || slots[slot + 3] !== length) continue
      // With equal hashes and lengths, the last units are equal if all those before them are.
      const known = slots[slot + 2]
      let same = 0
      while (same < length - 1 && text.charCodeAt(known + same) === text.charCodeAt(start + same))
        same++
      if (same >= length - 1) return slots[slot] - 1
    }
    const count = this.values.push(text.slice(start, end))
    slots[slot] = count
    slots[slot + 1] = hash
    slots[slot + 2] = start
    slots[slot + 3] = length
    if (count * 8 > slots.length) this.grow()
    return count - 1
  }

  private firstSlot(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.shift) << 2
  }

  private grow(): void {
    const old = this.slots
    const slots = (this.slots = new Int32Array(4 * old.length))
    this.shift -= 2
    for (let from = 0; from < old.length; from += 4) {
      if (old[from] === 0) continue
      let slot = this.firstSlot(old[from + 1])
      while (slots[slot] !== 0) slot = (slot + 4) & (slots.length - 1)
      for (let part = 0; part < 4; part++) slots[slot + part] = old[from + part]
    }
  }
}

function enlarged(numbers: Int32Array, capacity: number): Int32Array {
  const larger = new Int32Array(capacity)
  larger.set(numbers)
  return larger
}
