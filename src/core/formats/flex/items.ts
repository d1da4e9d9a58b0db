import { MORPHS, partsOf, signsOf, UNKNOWN_GLOSS } from '../../../sdk'
import { whole } from '../../wording'
import { escaped } from '../xml-edits'
import type { Tier } from './tiers'

/** What FLEx calls a model's suggestion. */
export const GUESS = 'guessByStatisticalAnalysis'

/** FLEx's types of morph, by the signs around a form. */
const MORPH_TYPES: Readonly<Partial<Record<string, string>>> = {
  x: 'stem',
  'x-': 'prefix',
  '-x': 'suffix',
  '-x-': 'infix',
  'x=': 'proclitic',
  '=x': 'enclitic',
}

export interface Marks {
  /** A sheet does not know its languages, so by default an item has the code for "undetermined". */
  readonly language?: string
  readonly status?: string
}

export function itemXml(
  type: string,
  text: string,
  { language = 'und', status }: Marks = {},
): string {
  if (text === '') return ''
  return `<item type="${type}" lang="${escaped(language)}"${statusXml(status)}>${escaped(text)}</item>`
}

/** The text of each item that a cell makes. FLEx would take `???` into its lexicon as a meaning. */
export function writtenParts({ name, ofMorphs }: Tier, cell: string): string[] {
  const parts = ofMorphs ? partsOf(cell) : [cell]
  return parts.map((part) => (part === UNKNOWN_GLOSS && name !== MORPHS ? '' : part))
}

/** Each morph, from one list of items for each tier, and from their forms if those are known. */
export function morphsXml(
  tiers: readonly (readonly string[])[],
  forms: readonly string[],
): string[] {
  const length = Math.max(0, ...tiers.map((items) => items.length))
  const signs = forms.map(signsOf).map(({ before, after }) => `${before}x${after}`)
  const hasSigns = signs.some((pattern) => pattern !== 'x')
  return Array.from({ length }, (_, at) => {
    const type = hasSigns && forms[at] && MORPH_TYPES[signs[at]]
    const items = tiers.map((own) => own[at] ?? '').join('')
    return `<morph${type ? ` type="${type}"` : ''}>${items}</morph>`
  })
}

export function morphemesXml(morphs: readonly string[], status?: string): string {
  const isFilled = morphs.some((morph) => morph.includes('<item'))
  return isFilled ? `<morphemes${statusXml(status)}>${morphs.join('')}</morphemes>` : ''
}

/** FLEx's importer takes a part of speech only along with a gloss or morphs. */
export function bareTagWarnings(bare: number): string[] {
  const words = bare === 1 ? 'one word, which has' : `${whole(bare)} words, which have`
  return bare > 0 ? [`FLEx will not import the tag of ${words} neither a gloss nor morphs.`] : []
}

function statusXml(status?: string): string {
  return status ? ` analysisStatus="${status}"` : ''
}
