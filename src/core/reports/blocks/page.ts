// The printed page, and how much of it a text takes.
import { printable, wrapped } from './strings'

/** In points: A4 with margins of 25 mm, and the width of the text between them. */
export const PAGE = { margin: 70.9, width: 453 }

/** No font is at hand to measure. These are about the wider of Charis SIL and Noto Serif. */
const WIDTHS: readonly (readonly [letters: RegExp, ems: number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ .,:;'’‘·]/, 0.27],
  [/[ijlíìïɪıː!]/, 0.32],
  [/[ftIJ()[\]/\\-]/, 0.37],
  [/[crsz{}“”"]/, 0.48],
  [/[\daegvy–_*#|~]/, 0.56],
  [/[mwMW%@—…→←↔∞æœÆŒɯɰʍʣ-ʪжмфшщыюЖМФШЩЫЮ\u1100-\u11ff\u2e80-\ud7ff\uff00-\uff60]/, 1],
  [/[\p{Lu}&<>=+−×\u0904-\u109f]/u, 0.73],
]
const OTHER_WIDTH = 0.63

const known = new Map<string, number>()

function emsOfLetter(letter: string): number {
  let ems = known.get(letter)
  if (ems === undefined) {
    ems = WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? OTHER_WIDTH
    known.set(letter, ems)
  }
  return ems
}

/** The width of a line of text, as a multiple of the size of its font. */
export function emsOf(text: string): number {
  let ems = 0
  for (const letter of text) ems += emsOfLetter(letter)
  return ems
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, emsOf(text)), 0)
}

/** Lines of at most so many ems. They break at spaces, and within a word only if that is wider. */
export function linesOf(text: string, ems: number): string[] {
  return wrapped(printable(text), ems, emsOf).flatMap((line) =>
    emsOf(line) > ems ? piecesOfWord(line, ems) : line,
  )
}

/** It is cut after punctuation where that is enough, and otherwise between letters. */
export function piecesOfWord(word: string, ems: number): string[] {
  const units = word
    .split(/(?<=[,:;_/+=-])/)
    .flatMap((unit) => (emsOf(unit) > ems ? unit.split(/(?!\p{M})/u) : unit))
  const pieces = ['']
  for (const unit of units) {
    const joined = pieces[pieces.length - 1] + unit
    if (emsOf(joined) <= ems || joined === unit) pieces[pieces.length - 1] = joined
    else pieces.push(unit)
  }
  return pieces
}
