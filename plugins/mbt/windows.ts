import type { Column } from '../../src/sdk'
import type { Source } from './cues'

/** The value of a place outside the sentence. */
const EDGE = '(edge)'
const NO_NUMBERS = new Float64Array(0)

/** Slides over a text, and makes a column of what one source gives for any of its tokens. */
export class Window {
  private readonly values: string[]
  private readonly codeOfValue: Map<string, number>
  /** Two places on: the edge comes first, and then key −1. It holds −1 until the key is met. */
  private readonly codeOfKey: Int32Array

  /** @param trained The values that the column had in training, which keep their codes. */
  constructor(
    private readonly source: Source,
    private readonly sentences: Int32Array,
    trained: readonly string[] = [],
  ) {
    this.values = [...trained]
    this.codeOfValue = new Map(trained.map((value, code) => [value, code]))
    this.codeOfKey = new Int32Array(source.size + 2).fill(-1)
  }

  column(rows: Int32Array): Column {
    const codes = slotsOf(rows, this.source.keys, this.source.offset, this.sentences)
    this.encode(codes)
    return { name: this.source.name, type: 'text', codes, values: this.values, numbers: NO_NUMBERS }
  }

  private encode(slots: Int32Array): void {
    const { codeOfKey } = this
    for (let at = 0; at < slots.length; at++) {
      const code = codeOfKey[slots[at]]
      slots[at] = code < 0 ? this.meet(slots[at]) : code
    }
  }

  private meet(slot: number): number {
    const value = slot === 0 ? EDGE : this.source.valueOf(slot - 2)
    let code = this.codeOfValue.get(value)
    if (code === undefined) this.codeOfValue.set(value, (code = this.values.push(value) - 1))
    return (this.codeOfKey[slot] = code)
  }
}

function slotsOf(
  rows: Int32Array,
  keys: Int32Array,
  offset: number,
  sentences: Int32Array,
): Int32Array {
  const slots = new Int32Array(rows.length)
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] + offset
    if (row >= 0 && row < keys.length && sentences[row] === sentences[rows[at]])
      slots[at] = keys[row] + 2
  }
  return slots
}
