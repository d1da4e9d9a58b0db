const RIGHT_TO_LEFT = ['Arabic', 'Hebrew', 'Syriac', 'Thaana']
const INDIC = 'Bengali Devanagari Gujarati Gurmukhi Kannada Malayalam Oriya Sinhala Tamil Telugu'

/** Some scripts, and the fonts that Windows, macOS and Linux have for them, apart from Noto's own. */
const FAMILIES: readonly { scripts: string; fonts: string[]; isShaped?: boolean }[] = [
  { scripts: 'Arabic Hebrew', fonts: ['Times New Roman', 'DejaVu Sans'], isShaped: true },
  { scripts: 'Syriac', fonts: ['Segoe UI Historic'], isShaped: true },
  { scripts: 'Thaana', fonts: ['MV Boli'], isShaped: true },
  { scripts: 'Greek', fonts: ['Noto Serif', 'Times New Roman', 'DejaVu Serif'] },
  { scripts: 'Armenian Georgian', fonts: ['Sylfaen', 'DejaVu Sans', 'Arial Unicode MS'] },
  { scripts: 'Ethiopic Tifinagh', fonts: ['Ebrima', 'Kefa'] },
  { scripts: 'Cherokee', fonts: ['Gadugi', 'Plantagenet Cherokee'] },
  { scripts: INDIC, fonts: ['Nirmala UI', 'Arial Unicode MS'], isShaped: true },
  { scripts: 'Khmer Lao Thai', fonts: ['Leelawadee UI', 'Arial Unicode MS'], isShaped: true },
  { scripts: 'Myanmar', fonts: ['Myanmar Text', 'Myanmar MN'], isShaped: true },
  { scripts: 'Tibetan', fonts: ['Microsoft Himalaya', 'Kailasa'], isShaped: true },
  { scripts: 'Han', fonts: ['Noto Serif CJK SC', 'SimSun', 'Songti SC', 'WenQuanYi Micro Hei'] },
  {
    scripts: 'Hiragana Katakana',
    fonts: ['Noto Serif CJK JP', 'Yu Gothic', 'Hiragino Mincho ProN', 'WenQuanYi Micro Hei'],
  },
  {
    scripts: 'Hangul',
    fonts: ['Noto Serif CJK KR', 'Malgun Gothic', 'AppleMyungjo', 'WenQuanYi Micro Hei'],
  },
]
const SCRIPTS = FAMILIES.flatMap(({ scripts }) => scripts.split(' '))
/** Arabic's comma, semicolon and question mark, the dandas, and East Asia's signs. Latin fonts lack them. */
const STOPS = '\u060c\u061b\u061f\u0964\u0965\u3001\u3002\u30fc\uff01\uff0c\uff1f'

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

/** The fonts to look for, in turn. A script `isShaped` if its letters join or change places. */
export function fontsFor(script: string): { fonts: string[]; isShaped?: boolean } {
  const family = FAMILIES.find(({ scripts }) => scripts.split(' ').includes(script))
  const noto = script === 'Arabic' ? ['Naskh', 'Sans'] : ['Serif', 'Sans']
  const fonts = [...noto.map((style) => `Noto ${style} ${script}`), ...(family?.fonts ?? [])]
  return { fonts, isShaped: family?.isShaped }
}
