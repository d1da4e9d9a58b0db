// Which formats make sense for which data.
import { InputError } from '../../errors'
import { listed } from '../../wording'
import { UNIMORPH_NAMES } from '../bundles'
import { CONLLU_NAMES, isNumberedName, mayBePartOfSpeech, PHONEMES_NAME } from '../column-names'
import { FORMAT_IDS, FORMATS, type FormatId } from '../formats'
import { INTERLINEAR_NAMES, isMorphLexicon } from '../interlinear'

const FIELDS: Partial<Record<FormatId, readonly string[]>> = {
  conllu: CONLLU_NAMES,
  flextext: INTERLINEAR_NAMES,
  toolbox: INTERLINEAR_NAMES,
  eaf: INTERLINEAR_NAMES,
}

/** The formats with a place for a corpus's words and its column of tags. */
export function formatsForTags(column: string): FormatId[] {
  const hasPlace = (id: FormatId): boolean =>
    mayBePartOfSpeech(column) || (FIELDS[id]?.includes(column) ?? true)
  return FORMAT_IDS.filter(
    (id) => ['table', 'corpus'].includes(FORMATS[id].holds) && id !== 'text',
  ).filter(hasPlace)
}

/** A corpus's own format. Plain text has none, and takes one that has a place for the tags. */
export function usualFormatForTags(column: string, own: FormatId): FormatId {
  if (own !== 'text') return own
  return formatsForTags(column).find((id) => id === 'conllu' || id === 'flextext') ?? 'conll'
}

/** What the app offers for a dataset. A corpus's own format holds its other columns, whatever its class. */
export function formatsForDataset({ isCorpus, columns, roles }: Outline): FormatId[] {
  if (isCorpus) {
    const isOwn = (id: FormatId): boolean =>
      FIELDS[id]?.every((field) => columns.some(({ name }) => name === field)) ?? false
    return [
      ...new Set([...formatsForTags(roles.class), ...FORMAT_IDS.filter(isOwn)]),
      'dictionary',
      'text',
    ]
  }
  const names = columns.map(({ name }) => name.toLowerCase())
  const suits: Partial<Record<FormatId, boolean>> = {
    dictionary: names.length === 2,
    lexicon: names.length === 2 && (PHONEMES_NAME.test(names[1]) || isNumberedName(names[1])),
    unimorph: UNIMORPH_NAMES.every((name) => names.includes(name)),
  }
  const own: FormatId[] = isMorphLexicon(names) ? ['toolbox'] : []
  return [...formatsForTables().filter((id) => suits[id] ?? true), ...own]
}

interface Outline {
  readonly isCorpus: boolean
  readonly columns: readonly { readonly name: string }[]
  readonly roles: { readonly class: string }
}

export function formatsForTables(): FormatId[] {
  return FORMAT_IDS.filter((id) => FORMATS[id].holds !== 'corpus')
}

/** A recipe's instances are no longer words with their forms. */
export function formatsForInstances(): FormatId[] {
  return formatsForTables().filter((id) => FORMATS[id].holds !== 'words')
}

export function checkSuits(format: FormatId, suiting: readonly FormatId[], data: string): void {
  if (!suiting.includes(format))
    throw new InputError(`${format} cannot hold ${data}. These can: ${listed(suiting, 20)}.`)
}
