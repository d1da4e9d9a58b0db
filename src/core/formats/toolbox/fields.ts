// Toolbox's Standard Format: each field starts a line with a backslash and its marker.
import { eachLine, isFilled, sampleOf, shareOf } from '../lines'

export interface MarkedField {
  /** Without its backslash. */
  readonly marker: string
  /** What follows the marker and one space. Lines that continue it follow after line feeds. */
  readonly text: string
  /** The numbers of its first and its last filled line. */
  readonly line: number
  readonly lastLine: number
  /** Where that line ends in the file's text. */
  readonly end: number
}

const MARKER = /^[ \t]*\\(\S+)[ \t]?/

export function fieldsOf(text: string): MarkedField[] {
  const fields: MarkedField[] = []
  for (const { content, line, end } of eachLine(text)) {
    const [opening, marker] = MARKER.exec(content) ?? []
    const last = fields.at(-1)
    if (opening && marker) {
      fields.push({ marker, text: content.slice(opening.length), line, lastLine: line, end })
    } else if (last && isFilled(content)) {
      fields[fields.length - 1] = { ...last, text: `${last.text}\n${content}`, lastLine: line, end }
    }
  }
  return fields
}

/** Whether a field is Toolbox's own, such as the `\_sh` that starts its files. */
export function isHeader({ marker }: MarkedField): boolean {
  return marker.startsWith('_')
}

/** A field's text on one line, with single spaces. */
export function valueOf({ text }: MarkedField): string {
  return text.trim().replace(/\s+/g, ' ')
}

/** As `isToolbox`, before the file is decoded. The markers are ASCII. */
export function startsWithMarkers(bytes: Uint8Array): boolean {
  return isToolbox(String.fromCharCode(...bytes.subarray(0, 4096)).replace(/^\xef\xbb\xbf/, ''))
}

/** Whether a text starts as a Toolbox file does, after any title. LaTeX has braces after its commands. */
export function isToolbox(text: string): boolean {
  const lines = sampleOf(text).filter(isFilled)
  const isField = (line: string): boolean => /^[ \t]*\\[\p{L}_][^\s{}[\\,;]*(\s|$)/u.test(line)
  if (!isField(lines[0] ?? '')) return lines.length > 3 && shareOf(lines, isField) >= 0.75
  return /^\s*\\(_sh|id|ref|lx|tx|t)\s/.test(lines[0]) || shareOf(lines, isField) >= 0.5
}
