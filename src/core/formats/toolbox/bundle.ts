// A bundle is a line of words with the lines of analysis under it. A long record wraps into several.
import { cellOfParts, MISSING, signsOf } from '../../../sdk'
import { INTERLINEAR_NAMES, MORPH_NAMES } from '../interlinear'
import { isPunctuation } from '../sentences'
import {
  byColumns,
  bySigns,
  cutAtColumns,
  dealt,
  isPadded,
  isSign,
  itemsOf,
  startsOf,
  type Items,
  type Ruler,
  type Shares,
} from './alignment'
import { joinedGlosses, joinedMorphs } from './joined'

/** How a file sets out its morphs. */
export interface Style {
  /** `a-b`, rather than Toolbox's `a -b`. */
  readonly isJoined: boolean
  /** Whether its lines are spaced out into columns. */
  readonly isPadded: boolean
  /** The ways to count its columns, the likeliest first. */
  readonly rulers: readonly Ruler[]
}

/** What one line has under each word: a text for each morph or lone sign, or one for the whole word. */
export type Under = readonly (readonly string[])[]

export interface Analysed {
  readonly words: readonly string[]
  /** For each of the other lines. Nothing, if it does not line up with the words. */
  readonly under: readonly (Under | undefined)[]
  /** For each word, its cell in each column. */
  readonly cells: readonly (readonly string[])[]
  /** The words with an analysis that could not be placed. */
  readonly misfits: ReadonlySet<number>
  /** The ruler by which its lines are aligned, if they are. */
  readonly ruler?: Ruler
}

/** What Toolbox writes where it has no analysis. */
export const NO_ANALYSIS = '***'

/** Whether the line at this place among a bundle's is of whole words. */
export function isOfWords(tier: number): boolean {
  return tier >= MORPH_NAMES.length && tier < INTERLINEAR_NAMES.length - 1
}

/** @param lines The lines under the words, in the order of the columns, and then any others. */
export function analyse(
  wordLine: Items['field'],
  lines: readonly (Items['field'] | undefined)[],
  style: Style,
): Analysed {
  const words = itemsOf(wordLine)
  const items = lines.map((line) => itemsOf(line ?? { marker: '', text: '' }))
  const misfits = new Set<number>()
  let ruler: Ruler | undefined
  const underWords = (line: Items, isWhole: boolean): Under | undefined => {
    const placed = sharesOfWords(words, line, isWhole, style.rulers)
    ruler ??= placed?.ruler
    const texts = placed && dealt(line.texts, placed.shares)
    return isWhole ? texts?.map((own) => (own.length > 1 ? [own.join(' ')] : own)) : texts
  }
  const morphs = underWords(items[0], style.isJoined)
  const under = items.map((line, tier) => {
    if (tier === 0) return morphs
    const isWhole = style.isJoined || isOfWords(tier)
    if (isWhole || !morphs || items[0].texts.length === 0 || line.texts.length === 0)
      return underWords(line, isWhole)
    const slots = { words, line: items[0], morphs }
    return underMorphs(slots, line, style.rulers) ?? underWords(line, false)
  })

  const read = under.slice(0, INTERLINEAR_NAMES.length - 1)
  const isLoose = read.includes(undefined)
  const cells = words.texts.map((word, at) => {
    const own = read.map((line) => line?.[at] ?? [])
    const parts = style.isJoined ? joinedParts(own) : spacedParts(own)
    if (isLoose || parts.includes(undefined)) misfits.add(at)
    return [
      word.replaceAll('\u00a0', ' '),
      ...parts.map((tier) => cellOfParts(tier?.map(withoutStars) ?? [])),
      ...own
        .slice(MORPH_NAMES.length)
        .map(([text = MISSING]) => withoutStars(text).replaceAll('\u00a0', ' ')),
    ]
  })
  return { words: words.texts, under, cells, misfits, ruler }
}

/** Columns decide in lines that are spaced out. In others the count of the words does, if it fits. */
export function sharesOfWords(
  words: Items,
  line: Items,
  isWhole: boolean,
  rulers: readonly Ruler[],
): { shares: Shares; ruler?: Ruler } | undefined {
  if (line.texts.length === 0) return { shares: words.texts.map(() => 0) }
  const upper = (ruler: Ruler): number[] => startsOf(words, ruler)
  const padded = isPadded(words) || isPadded(line)
  const aligned = padded ? byColumns(upper, line, rulers, true) : undefined
  if (aligned && !aligned.shares.includes(0)) return aligned
  const counted = isWhole ? [line.texts.map(() => 1)] : [true, false].map(bySignsOf(line))
  const fitting = counted.find((shares) => shares.length === words.texts.length)
  if (aligned && (!fitting || isPadded(words))) return aligned
  if (fitting) return { shares: fitting }
  const spoken = words.texts.filter((word) => !isPunctuation(word)).length
  const rest = counted.find((shares) => shares.length === spoken)?.values()
  if (rest)
    return {
      shares: words.texts.map((word) => (isPunctuation(word) ? 0 : (rest.next().value ?? 0))),
    }
  return isWhole ? undefined : byColumns(upper, line, rulers, false)
}

function bySignsOf({ texts }: Items): (loneSignsJoin: boolean) => Shares {
  return (loneSignsJoin) => bySigns(texts, loneSignsJoin)
}

/** A line of morphs, and those that each word has. */
interface Slots {
  readonly words: Items
  readonly line: Items
  readonly morphs: Under
}

function underMorphs(slots: Slots, line: Items, rulers: readonly Ruler[]): Under | undefined {
  const { words, morphs } = slots
  const counts = morphs.map((own) => own.length)
  // A word without morphs may still have a gloss.
  const upper = (ruler: Ruler): number[] => {
    const starts = startsOf(slots.line, ruler)
    if (!counts.includes(0)) return starts
    const ofWords = startsOf(words, ruler)
    return dealt(starts, counts).flatMap((own, at) => (own.length > 0 ? own : ofWords[at]))
  }
  const isEven = line.texts.length === slots.line.texts.length
  const padded = isPadded(slots.line) || isPadded(line)
  const isSpare = morphs.flatMap((own) => (own.length > 0 ? own.map(() => false) : true))
  const aligned = padded || !isEven ? byColumns(upper, line, rulers, padded, isSpare) : undefined
  const inColumns = (texts: readonly string[]): Under =>
    dealt(
      texts,
      counts.map((count) => count || 1),
    )
  if (aligned) return inColumns(dealt(line.texts, aligned.shares).map((own) => own.join(' ')))
  const isSigned = isEven && bySigns(line.texts).join() === bySigns(slots.line.texts).join()
  const cuts =
    padded && !isSigned ? rulers.map((ruler) => cutAtColumns(upper(ruler), line, ruler)) : []
  const cut = cuts.find(Boolean)
  if (cut) return inColumns(cut)
  // A gloss may lack its morph's sign, but one with another sign is in the wrong place.
  const isAstray = (text: string, at: number): boolean => {
    const [own, morph] = [signsOf(text), signsOf(slots.line.texts[at])]
    return Boolean((own.before && !morph.before) || (own.after && !morph.after))
  }
  return isEven && (isSigned || !line.texts.some(isAstray)) ? dealt(line.texts, counts) : undefined
}

/** A word's morphs, glosses and tags. Those that are more or fewer than the morphs are left out. */
type Parts = (readonly string[] | undefined)[]

function joinedParts([[morphs = ''], [glosses = ''], [tags = '']]: Under): Parts {
  const own = withoutStars(morphs) ? joinedMorphs(morphs) : []
  return [
    own,
    ...[glosses, tags].map((text) => (withoutStars(text) ? joinedGlosses(text, own) : [])),
  ]
}

function spacedParts([morphs, glosses, tags]: Under): Parts {
  const lead = morphs.length > 0 ? morphs : glosses.length > 0 ? glosses : tags
  const isPart = (_: string, at: number): boolean => isMorphAt(lead, at)
  const partsOf = (texts: readonly string[]): string[] | undefined => {
    if (texts.length !== lead.length) return texts.some(withoutStars) ? undefined : []
    return texts.map((text, at) => withoutSigns(text, lead[at])).filter(isPart)
  }
  return [morphs.filter(isPart), partsOf(glosses), partsOf(tags)]
}

/** Toolbox puts a lone hyphen between two stems, and that is no morph. */
export function isMorphAt(slots: readonly string[], at: number): boolean {
  return at === 0 || at === slots.length - 1 || !isSign(slots[at])
}

function withoutSigns(gloss: string, morph: string): string {
  return isSign(morph) || gloss.length < 2 ? gloss : signsOf(gloss).bare
}

function withoutStars(text: string): string {
  return text.includes(NO_ANALYSIS) && signsOf(text).bare === NO_ANALYSIS ? MISSING : text
}
