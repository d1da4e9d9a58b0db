const RIGHT_TO_LEFT = ['Arabic', 'Hebrew', 'Syriac', 'Thaana']
const LEFT_TO_RIGHT = [
  'Armenian',
  'Bengali',
  'Devanagari',
  'Ethiopic',
  'Georgian',
  'Greek',
  'Tamil',
  'Thai',
]
const SCRIPTS = [...RIGHT_TO_LEFT, ...LEFT_TO_RIGHT]
/** Arabic's comma, semicolon and question mark, and the dandas. Latin fonts lack them. */
const STOPS = '\u060c\u061b\u061f\u0964\u0965'

/** A group for each script, which takes its words with their marks and the spaces between them. */
const RUN = new RegExp(
  SCRIPTS.map((name) => {
    // These three Greek letters are IPA too, and alone they stay in its font.
    const letter = `\\p{Script=${name}}`
    const start = name === 'Greek' ? `(?=[βθχ]*(?![βθχ])${letter})` : ''
    return `(${start}${letter}(?:[\\p{M}\\u0640\\u200c\\u200d${STOPS}]| *${letter})*)`
  }).join('|'),
  'u',
)

export interface ScriptRun {
  readonly text: string
  /** Absent for Latin, IPA and Cyrillic, which one font covers, and for scripts not listed here. */
  readonly script?: string
  readonly isRightToLeft: boolean
}

/** Cuts a text where it needs another font or direction. */
export function scriptRuns(text: string): ScriptRun[] {
  // Splitting gives the text before each match, and then every group of the match.
  return text.split(RUN).flatMap((piece, at) => {
    const script = [undefined, ...SCRIPTS][at % (SCRIPTS.length + 1)]
    return piece ? { text: piece, script, isRightToLeft: RIGHT_TO_LEFT.includes(script ?? '') } : []
  })
}
