import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { InputError } from '../errors'
import { LIMITS, pastLimit } from '../limits'

/** The parser is given this many characters or bytes at a time. */
export const PIECE = 65_536

/** The most that stands between two tags. An entity may spell each character of a cell with ten. */
export const MOST_TEXT = 10 * LIMITS.cell.most

export interface Handlers {
  readonly open: (tag: SaxesTagPlain) => void
  readonly text: (text: string) => void
  readonly close: (tag: SaxesTagPlain) => void
  /** Whether the rest can be passed over. */
  readonly isDone?: () => boolean
}

/** A parser that refuses what is not well-formed, with the line. */
export function parserFor(file: string): SaxesParser {
  const parser = new SaxesParser()
  parser.on('error', ({ message }) => {
    const cause = `this is not well-formed XML: ${message.replace(/^\d+:\d+: /, '')}`
    throw new InputError(cause, { file, line: parser.line })
  })
  return parser
}

export function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += PIECE) yield text.slice(at, at + PIECE)
}

/** Walks through XML within the limits on nesting and on cells. */
export function walkXml(
  parser: SaxesParser,
  pieces: Iterable<string>,
  file: string,
  handlers: Handlers,
): void {
  let depth = 0
  // The parser holds all that it has seen since the last tag, at many bytes a character.
  let held = 0
  parser.on('opentag', (tag) => {
    if (++depth > LIMITS.nesting.most)
      throw pastLimit(LIMITS.nesting, 'its elements nest', { file, line: parser.line })
    held = 0
    handlers.open(tag)
  })
  parser.on('text', handlers.text)
  parser.on('cdata', handlers.text)
  parser.on('closetag', (tag) => {
    depth--
    handlers.close(tag)
  })
  for (const piece of pieces) {
    parser.write(piece)
    if (handlers.isDone?.()) return
    if ((held += piece.length) > MOST_TEXT + PIECE)
      throw pastLimit(LIMITS.cell, 'a text in it has', { file })
  }
  parser.close()
}
