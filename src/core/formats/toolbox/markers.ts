// Which marker holds what: by its usual names, and by how its lines stand to the words.
import { MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../../sdk'
import { TIER_KINDS, type TierKind } from '../interlinear'
import { isFilled, shareOf } from '../lines'
import type { Reading } from '../reading'
import { isPunctuation, WORD } from '../sentences'
import { bySigns, isPadded, itemsOf, RULERS, type Items } from './alignment'
import { NO_ANALYSIS, sharesOfWords } from './bundle'
import { isHeader, type MarkedField } from './fields'

export type Markers = Readonly<Record<TierKind, readonly string[]>>

/** A line of words, and a line that follows it. */
export type Pair = readonly [words: Items, line: Items]

/** The likeliest first. */
const USUAL: Markers = {
  [WORD]: ['tx', 't', 'wd', 'w', 'txt', 'text', 'word', 'words'],
  [MORPHS]: ['mb', 'm', 'mr', 'mo', 'mph', 'morph', 'morphs'],
  [MORPH_GLOSSES]: ['ge', 'g', 'gl', 'gls', 'gloss', 'gn', 'gr'],
  [MORPH_TAGS]: ['ps', 'p', 'pos', 'rx'],
  gloss: ['wg'],
  tag: ['wp'],
  translation: ['ft', 'l', 'f', 'fte', 'fe', 'tr', 'fn', 'ftn', 'free', 'trans', 'translation'],
}
/** References, notes, dates, speakers and recordings. */
const ASIDE = /^(id|ref|nt|n[a-z]?|notes?|co?m|cmt|dt|sp|speaker|sound|wav|aud|elan.*|event.*)$/i

/** Only so many markers, and so many lines of each, are looked into. */
const [MOST_MARKERS, MOST_PAIRS] = [24, 60]

/** The chosen markers, with a guess for each kind that is left out. */
export function markersOf(fields: readonly MarkedField[], chosen: Reading['tiers'] = {}): Markers {
  const taken = Object.values(chosen).flat()
  const free = commonMarkers(fields).filter((marker) => !taken.includes(marker))
  const words = chosen[WORD] ?? wordMarker(fields, free)
  const pairs = pairsUnder(fields, words)
  const found: Partial<Record<TierKind, readonly string[]>> = { ...chosen, [WORD]: words }
  const isOpen = (marker: string): boolean => !Object.values(found).flat().includes(marker)
  const give = (kind: TierKind | undefined, marker: string): void => {
    if (kind && isOpen(marker)) found[kind] ??= [marker]
  }
  const sampleOf = (marker = ''): Pair[] => pairs.get(marker) ?? []
  const levelled = (kind: TierKind, marker: string): TierKind =>
    levelOf(kind, sampleOf(marker), sampleOf(found[MORPHS]?.[0]))

  for (const kind of TIER_KINDS) {
    const named = USUAL[kind].flatMap((name) => free.filter((own) => own.toLowerCase() === name))
    const filledFirst = named.toSorted((a, b) => Number(pairs.has(b)) - Number(pairs.has(a)))
    for (const marker of filledFirst) give(levelled(kind, marker), marker)
  }
  for (const marker of free.filter((own) => pairs.has(own) && isUnknown(own))) {
    const kind = kindByContent(sampleOf(marker), found)
    give(kind && levelled(kind, marker), marker)
  }
  return Object.fromEntries(TIER_KINDS.map((kind) => [kind, found[kind] ?? []])) as Markers
}

/** In the order in which they first come. */
function commonMarkers(fields: readonly MarkedField[]): string[] {
  const counts = new Map<string, number>()
  for (const field of fields)
    if (!isHeader(field)) counts.set(field.marker, (counts.get(field.marker) ?? 0) + 1)
  const common = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_MARKERS)
  const kept = new Set(common.map(([marker]) => marker))
  return [...counts.keys()].filter((marker) => kept.has(marker) || !isUnknown(marker))
}

function isUnknown(marker: string): boolean {
  return !ASIDE.test(marker) && !Object.values(USUAL).flat().includes(marker.toLowerCase())
}

/** The marker with the most lines of analysis under it. Of two that are alike, the first. */
function wordMarker(fields: readonly MarkedField[], markers: readonly string[]): string[] {
  const isNamed = (marker: string): boolean => USUAL[WORD].includes(marker.toLowerCase())
  const candidates = markers.filter((marker) => isNamed(marker) || isUnknown(marker))
  const scored = candidates.map((marker) => {
    const samples = [...pairsUnder(fields, [marker])].filter(([own]) => !ASIDE.test(own))
    const lines = samples.filter(([, sample]) => linesUp(sample)).length
    const isRunning = fields.some((own) => own.marker === marker && /\S\s+\S/.test(own.text))
    return { marker, score: Number(isRunning) * (lines + 0.25) + 1.5 * Number(isNamed(marker)) }
  })
  const best = scored.sort((a, b) => b.score - a.score).at(0)
  return best ? [best.marker] : []
}

/** For each other marker, the first of its filled lines that follow words. */
export function pairsUnder(
  fields: readonly MarkedField[],
  wordMarkers: readonly string[],
): Map<string, Pair[]> {
  const pairs = new Map<string, Pair[]>()
  let words: MarkedField | undefined
  for (const field of fields) {
    if (wordMarkers.includes(field.marker)) words = field
    else if (words && isFilled(field.text) && isFilled(words.text)) {
      const sample = pairs.get(field.marker) ?? []
      if (sample.length >= MOST_PAIRS || (!sample.length && pairs.size > MOST_MARKERS)) continue
      if (sample.at(-1)?.[0].field === words) continue
      pairs.set(field.marker, [...sample, [itemsOf(words), itemsOf(field)]])
    }
  }
  return pairs
}

/** Whether most of these lines have something under each word. One word alone shows nothing. */
export function linesUp(sample: readonly Pair[]): boolean {
  const fits = ([words, line]: Pair): boolean =>
    line.texts.length > 1 &&
    sharesOfWords(words, line, false, RULERS) !== undefined &&
    (isPadded(words) || isPadded(line) || line.texts.length < 3 * words.texts.length)
  const longer = sample.filter(([words]) => words.texts.length > 1)
  return shareOf(longer, fits) >= 0.7
}

/** Morphs are spelled much as their words are. Glosses come before tags, which are fewer. */
function kindByContent(sample: readonly Pair[], found: Partial<Markers>): TierKind | undefined {
  const isLikeWords = shareOf(sample, isSpelledAlike) >= 0.6
  const texts = sample.flatMap(([, line]) => line.texts)
  if (!linesUp(sample))
    return !isLikeWords && texts.length >= 2 * sample.length ? 'translation' : undefined
  if (isLikeWords) return MORPHS
  const parts = texts.flatMap((text) => text.split(/[-=~]/)).filter(Boolean)
  const isFew = (most: number): boolean => new Set(parts).size <= most * parts.length
  const isShort = shareOf(parts, (part) => part.length <= 5) >= 0.85
  if (found[MORPH_GLOSSES] ?? found.gloss) return isShort && isFew(0.75) ? MORPH_TAGS : undefined
  return isShort && isFew(0.15) ? MORPH_TAGS : MORPH_GLOSSES
}

/** Whether most of a line's pairs of letters are in its words. */
function isSpelledAlike([words, line]: Pair): boolean {
  const lettersOf = ({ texts }: Items): string =>
    texts.join('').slice(0, 200).toLowerCase().replace(/\P{L}/gu, '')
  const [above, below] = [lettersOf(words), lettersOf(line)]
  const pairs = Array.from(below.slice(1), (_, at) => below.slice(at, at + 2))
  return shareOf(pairs, (pair) => above.includes(pair)) >= 0.5
}

/** Glosses and tags are of whole words if they are never cut up, although the words are. */
function levelOf(kind: TierKind, sample: readonly Pair[], morphs: readonly Pair[]): TierKind {
  if ((kind !== MORPH_GLOSSES && kind !== MORPH_TAGS) || sample.length === 0) return kind
  const isCut = ([words, line]: Pair): boolean =>
    partCount(line) > partCount(words) || bySigns(line.texts, false).length < line.texts.length
  if (morphs.length === 0) return kind === MORPH_TAGS && shareOf(sample, isCut) < 0.3 ? 'tag' : kind
  const cutWords = new Set(morphs.filter(isCut).map(([words]) => words.field))
  // A line with gaps may lack the very words that are cut.
  const isFull = ([words, line]: Pair): boolean =>
    !line.texts.includes(NO_ANALYSIS) &&
    line.texts.length >= words.texts.filter((word) => !isPunctuation(word)).length
  const telling = sample.filter(
    (pair) => cutWords.has(pair[0].field) && (isCut(pair) || isFull(pair)),
  )
  if (telling.length === 0 || shareOf(telling, isCut) >= 0.3) return kind
  return kind === MORPH_TAGS ? 'tag' : 'gloss'
}

export function partCount({ texts }: Items): number {
  return texts.reduce((count, text) => count + text.split(/(?<=.)[-=~](?=.)/).length, 0)
}

/** The marker that starts each record, unless the words do. */
export function recordMarker(fields: readonly MarkedField[], markers: Markers): string | undefined {
  const isWords = ({ marker }: MarkedField): boolean => markers[WORD].includes(marker)
  const countOf = (marker: string): number => fields.filter((own) => own.marker === marker).length
  const named = fields.find(({ marker }) => marker.toLowerCase() === 'ref')
  if (named) return named.marker
  const before = fields.slice(0, fields.findIndex(isWords)).slice(-MOST_MARKERS)
  const least = Math.max(
    fields.filter(isWords).length / 4,
    0.9 * countOf(markers.translation[0]),
    countOf('id') + 1,
  )
  return before.find((field) => !isHeader(field) && countOf(field.marker) >= least)?.marker
}
