// Toolbox gives each marker an encoding of its own, so a note or a reference in a UTF-8 file may have
// bytes that are no UTF-8. Kindred does not read those lines, and writes them back as they were.
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { InputError } from '../../errors'
import type { Input } from '../codec'
import { notText } from '../decode'
import { eachLine } from '../lines'
import type { MarkedField } from './fields'

const REPLACEMENT = '\ufffd'
const [LINE_FEED, RETURN] = [10, 13]
/** A stray byte travels in a string as a lone surrogate, which no text has. */
const ESCAPE = 0xdc00
const ESCAPED = /([\udc80-\udcff]+)/u
const SINGLE_BYTE = /^(windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/

/** The lines that are no UTF-8, by their numbers, with their bytes escaped. */
export function strayLines({ text, bytes, encoding }: Input): Map<number, string> {
  const stray = new Map<number, string>()
  if (encoding !== 'utf-8' || !text.includes(REPLACEMENT)) return stray
  let start = 0
  for (const { content, line } of eachLine(text)) {
    let end = start
    while (end < bytes.length && bytes[end] !== LINE_FEED && bytes[end] !== RETURN) end++
    if (content.includes(REPLACEMENT)) {
      const own = escaped(bytes.subarray(start, end)).replace(/^\udcef\udcbb\udcbf/, '')
      if (own !== escaped(new TextEncoder().encode(content))) stray.set(line, own)
    }
    start = end + (bytes[end] === RETURN && bytes[end + 1] === LINE_FEED ? 2 : 1)
  }
  return stray
}

function escaped(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE + byte)).join(
    '',
  )
}

/** Refuses stray bytes in the fields that are read. Gives the numbers of the other lines with any. */
export function checkBytes(
  input: Input,
  fields: readonly MarkedField[],
  read: readonly string[],
): number[] {
  const stray = strayLines(input)
  if (stray.size === 0) return []
  for (const field of fields.filter(({ marker }) => read.includes(marker)))
    for (let line = field.line; line <= field.lastLine; line++)
      if (stray.has(line)) throw notText('utf-8', { file: input.file, line })
  return [...stray.keys()]
}

/** Whether each character is one byte, so that a revised file keeps the encoding that its project expects. */
export function isSingleByte({ encoding }: Input): boolean {
  return SINGLE_BYTE.test(normalizeEncoding(encoding ?? '') ?? '')
}

export function encode(content: string, original: Input): Uint8Array {
  if (isSingleByte(original)) return inOwnEncoding(content, original)
  const pieces = content
    .split(ESCAPED)
    .map((piece, at) =>
      at % 2
        ? Uint8Array.from(piece, (unit) => unit.charCodeAt(0) - ESCAPE)
        : new TextEncoder().encode(piece),
    )
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0))
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0)
  return bytes
}

function inOwnEncoding(content: string, { encoding = '', file }: Input): Uint8Array {
  const encoder = createSinglebyteEncoder(encoding)
  const isLacking = (letter: string): boolean => {
    try {
      return encoder(letter).length === 0
    } catch {
      return true
    }
  }
  const lacking = [...new Set(content)].find(isLacking)
  if (lacking === undefined) return encoder(content)
  const cause = `it is in ${encoding}, which has no "${lacking}". Save it as UTF-8 and import it again, or write another format.`
  throw new InputError(cause, { file })
}
