// How the columns of an interlinear text hold a word's morphs.

/** The columns that have a part for each morph, with spaces between the parts. */
export const [MORPHS, MORPH_GLOSSES, MORPH_TAGS] = [
  'morphs',
  'morph glosses',
  'morph tags',
] as const

/** The gloss of a stem whose meaning is not known. */
export const UNKNOWN_GLOSS = '???'

/** What a cell has for a morph that has nothing in its column. */
const NOTHING = '_'
/** In a cell a space parts the morphs, so one inside a part becomes a no-break space. */
const NO_BREAK_SPACE = '\u00a0'
/** The signs of an affix, a clitic and a reduplicant, on the side where they attach. */
const SIGNS = /^([-=~]?)(.+?)([-=~]?)$/s

/**
 * What a cell has for each morph.
 * @example partsOf('at\u00a0first _ PL') // ['at first', '', 'PL']
 */
export function partsOf(cell: string): string[] {
  const parts = cell ? cell.split(' ') : []
  return parts.map((part) => (part === NOTHING ? '' : part.replaceAll(NO_BREAK_SPACE, ' ')))
}

/** The cell with these parts, which is empty if they all are. */
export function cellOfParts(parts: readonly string[]): string {
  if (!parts.some(Boolean)) return ''
  return parts.map((part) => part.replaceAll(' ', NO_BREAK_SPACE) || NOTHING).join(' ')
}

/**
 * A morph without the signs that say where it attaches. Many corpora have none.
 * @example signsOf('-kon') // { before: '-', bare: 'kon', after: '' }
 */
export function signsOf(morph: string): { before: string; bare: string; after: string } {
  const [, before = '', bare = morph, after = ''] = SIGNS.exec(morph) ?? []
  return { before, bare, after }
}

/**
 * What stands between each morph and the next in a printed word: their own sign, or else a hyphen.
 * @example boundariesOf(['m-', 'esi', '=yan']) // ['-', '=']
 */
export function boundariesOf(morphs: readonly string[]): string[] {
  return morphs.slice(1).map((next, at) => signsOf(next).before || signsOf(morphs[at]).after || '-')
}

/**
 * Whether a gloss is of grammar and not of a stem. By the Leipzig rules it then has capitals or
 * digits, and no other letters. A person with its number may be in small letters.
 * @example ['PST.UNW', '1sg', 'DEM.that', '???'].map(isGrammatical) // [true, true, false, false]
 */
export function isGrammatical(gloss: string): boolean {
  const rest = gloss.replace(/(?<=[123])(sg|du|pl)(?!\p{L})/gu, '')
  return /[\p{Lu}\p{N}]/u.test(rest) && !/[\p{Ll}\p{Lo}]/u.test(rest)
}
