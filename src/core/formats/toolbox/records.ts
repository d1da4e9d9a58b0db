// An interlinear text's records, and the style in which they are set out.
import { MORPH_GLOSSES, MORPHS } from '../../../sdk'
import { InputError } from '../../errors'
import { listed } from '../../wording'
import { INTERLINEAR_NAMES } from '../interlinear'
import { isFilled } from '../lines'
import type { Reading } from '../reading'
import { WORD } from '../sentences'
import { byColumns, isPadded, RULERS, startsOf, type Ruler } from './alignment'
import type { Style } from './bundle'
import { isHeader, type MarkedField } from './fields'
import { markersOf, pairsUnder, partCount, recordMarker, type Markers, type Pair } from './markers'

export interface Bundle {
  readonly words: MarkedField
  /** Its field for each of the other columns. */
  readonly lines: (MarkedField | undefined)[]
  /** The other fields that follow the words in their record. */
  readonly others: MarkedField[]
}

/** A record, or what stands between an `\id` and its first record. */
export interface TextRecord {
  readonly fields: MarkedField[]
  readonly bundles: Bundle[]
}

export interface Interlinear {
  readonly records: readonly TextRecord[]
  readonly markers: Markers
  readonly style: Style
}

export const DOCUMENT_MARKER = 'id'

export function interlinearOf(
  fields: readonly MarkedField[],
  file: string,
  chosen: Reading['tiers'],
): Interlinear {
  const markers = markersOf(fields, chosen)
  if (!fields.some(({ marker, text }) => markers[WORD].includes(marker) && isFilled(text))) {
    const all = listed(allMarkers(fields).map((marker) => `\\${marker}`))
    const cause = all
      ? `it has no line of words${markers[WORD].map((own) => ` in \\${own}`).join(' or')}. Its markers are: ${all}.`
      : 'no line starts with a backslash marker.'
    throw new InputError(cause, { file })
  }
  return { records: recordsOf(fields, markers), markers, style: styleOf(fields, markers) }
}

export function allMarkers(fields: readonly MarkedField[]): string[] {
  return [...new Set(fields.filter((field) => !isHeader(field)).map(({ marker }) => marker))]
}

function recordsOf(fields: readonly MarkedField[], markers: Markers): TextRecord[] {
  const opener = recordMarker(fields, markers)
  const tiers = INTERLINEAR_NAMES.slice(1).map((name) => markers[name])
  const records: TextRecord[] = [{ fields: [], bundles: [] }]
  for (const field of fields) {
    const isWords = markers[WORD].includes(field.marker)
    const isOpening = opener === undefined ? isWords : field.marker === opener
    if (isOpening || field.marker === DOCUMENT_MARKER) records.push({ fields: [], bundles: [] })
    const { fields: own, bundles } = records[records.length - 1]
    own.push(field)
    const bundle = bundles.at(-1)
    const tier = tiers.findIndex((names) => names.includes(field.marker))
    if (isWords) bundles.push({ words: field, lines: tiers.map(() => undefined), others: [] })
    else if (bundle && tier >= 0 && !bundle.lines[tier]) bundle.lines[tier] = field
    else bundle?.others.push(field)
  }
  return records
}

/** Where its lines do not tell, a file that Toolbox has saved is in Toolbox's style. */
function styleOf(fields: readonly MarkedField[], markers: Markers): Style {
  const pairs = pairsUnder(fields, markers[WORD])
  const sample = pairs.get(markers[MORPHS][0]) ?? pairs.get(markers[MORPH_GLOSSES][0]) ?? []
  const spaced = sample.filter(([words, line]) => line.texts.length > words.texts.length)
  const joined = sample.filter(
    ([words, line]) =>
      line.texts.length <= words.texts.length && partCount(line) > partCount(words),
  )
  const isFromToolbox = fields.some(isHeader) || markers[WORD].includes('tx')
  const padded = [...pairs.values()].flat().filter((pair) => pair.some(isPadded))
  const fitOf = (ruler: Ruler): number =>
    padded.filter(([words, line]: Pair) =>
      byColumns(() => startsOf(words, ruler), line, [ruler], false),
    ).length
  const fits = new Map(RULERS.map((ruler) => [ruler, fitOf(ruler)]))
  return {
    isJoined: joined.length === spaced.length ? !isFromToolbox : joined.length > spaced.length,
    isPadded:
      Math.max(...fits.values()) > 0 || (isFromToolbox && spaced.length + joined.length === 0),
    rulers: RULERS.toSorted((a, b) => (fits.get(b) ?? 0) - (fits.get(a) ?? 0)),
  }
}
