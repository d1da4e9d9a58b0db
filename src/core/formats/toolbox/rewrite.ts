// A Toolbox file with some of its fields replaced, and every other byte as it was.
import type { Input } from '../codec'
import { isFilled } from '../lines'
import { strayLines } from './bytes'
import type { MarkedField } from './fields'

/** What becomes of a field. */
export interface Edit {
  /** Its new text, or `null` if it goes. */
  readonly text?: string | null
  /** Whole lines that are to follow it. */
  readonly after?: readonly string[]
}

export type Edits = Map<MarkedField, Edit>

const LINE_END = /\r\n?|\n/

export function change(edits: Edits, field: MarkedField, { text, after = [] }: Edit): void {
  const earlier = edits.get(field)
  edits.set(field, {
    text: text === undefined ? earlier?.text : text,
    after: [...(earlier?.after ?? []), ...after],
  })
}

export function lineOf(marker: string, text: string): string {
  return `\\${marker} ${text}`
}

export function rewritten(input: Input, fields: readonly MarkedField[], edits: Edits): string {
  const usualEnd = LINE_END.exec(input.text)?.[0] ?? '\n'
  const hasLastEnd = /[\r\n]$/.test(input.text)
  const lines = (hasLastEnd ? input.text : input.text + usualEnd).split(/(?<=\n|\r(?!\n))/)
  const endOf = (line: number): string => LINE_END.exec(lines[line - 1])?.[0] ?? usualEnd
  for (const [line, content] of strayLines(input)) lines[line - 1] = content + endOf(line)

  const written = lines.slice(0, (fields.at(0)?.line ?? Infinity) - 1)
  fields.forEach((field, at) => {
    const { text, after = [] } = edits.get(field) ?? {}
    const added = typeof text === 'string' ? [lineOf(field.marker, text), ...after] : after
    const kept = text === undefined ? lines.slice(field.line - 1, field.lastLine) : []
    const gap = lines.slice(field.lastLine, (fields[at + 1]?.line ?? Infinity) - 1)
    // A field that goes must not leave two gaps in a row.
    const isSecondGap = text === null && added.length === 0 && !isFilled(written.at(-1) ?? '')
    const own = [...kept, ...added.map((line) => line + endOf(field.lastLine))]
    if (own.length > 0) written.push(own.join(''))
    if (gap.length > 0 && !isSecondGap) written.push(gap.join(''))
  })
  const content = written.join('')
  return hasLastEnd ? content : content.replace(/(\r\n?|\n)$/, '')
}

/** The first file, with the records of the others after its own. */
export function join([first, ...others]: readonly string[]): string {
  const end = LINE_END.exec(first)?.[0] ?? '\n'
  const bodies = others.map((content) => content.replace(/^(\s*\\_[^\r\n]*)*\s*/, ''))
  return [first, ...bodies].map((content) => content.replace(/(?<![\r\n])[\r\n]*$/, end)).join(end)
}
