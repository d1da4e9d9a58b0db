// The elements of FLEx's XML, as far as they are read.
import type { Span } from '../xml-edits'

export interface Item extends Span {
  readonly type: string
  readonly text: string
  readonly language?: string
  /** Its `analysisStatus`. */
  readonly status?: string
}

export interface Element {
  readonly name: string
  readonly line: number
  /** Of each type the first filled item, in whichever language it is, or else an empty one. */
  readonly items: Map<string, Item>
  readonly allItems: Item[]
  readonly morphs: Element[]
  morphemes?: Span
  /** The `analysisStatus` of a word's morphemes. */
  status?: string
  /** The number of words before it. */
  readonly wordsBefore: number
  /** The number of words up to its end. */
  wordsUpTo: number
  /** Where its opening tag starts in the file's text. */
  readonly start: number
  end: number
  /** Where its last child ends. */
  filledTo: number
}

export function itemValue({ items }: Element, type: string): string {
  return items.get(type)?.text ?? ''
}
