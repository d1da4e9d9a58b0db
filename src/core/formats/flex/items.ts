import { whole } from '../../wording'

/** What FLEx calls a model's suggestion. */
export const GUESS = 'guessByStatisticalAnalysis'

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

/** The items of each morph, from one list of them for each tier. */
export function morphemesXml(tiers: readonly (readonly string[])[], status?: string): string {
  const length = Math.max(0, ...tiers.map((items) => items.length))
  const morphs = Array.from({ length }, (_, at) => tiers.map((items) => items[at] ?? '').join(''))
  const content = morphs.map((items) => `<morph>${items}</morph>`).join('')
  return content && `<morphemes${statusXml(status)}>${content}</morphemes>`
}

/** FLEx's importer takes a part of speech only along with a gloss or morphs. */
export function bareTagWarnings(bare: number): string[] {
  const words = bare === 1 ? 'one word, which has' : `${whole(bare)} words, which have`
  return bare > 0 ? [`FLEx will not import the tag of ${words} neither a gloss nor morphs.`] : []
}

function statusXml(status?: string): string {
  return status ? ` analysisStatus="${status}"` : ''
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
