// Which items of one interlinear line stand under which of another.
import type { MarkedField } from './fields'

/** The items of a line, and where each starts in its field's text. */
export interface Items {
  readonly field: Pick<MarkedField, 'marker' | 'text'>
  readonly texts: readonly string[]
  readonly offsets: readonly number[]
}

/** How columns are counted. Toolbox counts bytes after the marker, and people count what they see. */
export interface Ruler {
  readonly unit: 'bytes' | 'characters' | 'letters'
  readonly countsMarker: boolean
}

export const RULERS: readonly Ruler[] = [false, true].flatMap((countsMarker) =>
  (['bytes', 'characters', 'letters'] as const).map((unit) => ({ unit, countsMarker })),
)

/** For each item of the upper line, the number of items that stand under it. */
export type Shares = readonly number[]

/** A no-break space holds the words of one item together. */
const ITEM = /\S+(?:\u00a0\S+)*/g
const MARK = /\p{Mn}/u

export function itemsOf(field: Items['field']): Items {
  const texts: string[] = []
  const offsets: number[] = []
  for (let match; (match = ITEM.exec(field.text));) {
    texts.push(match[0])
    offsets.push(match.index)
  }
  return { field, texts, offsets }
}

export function widthOf(text: string, unit: Ruler['unit'], from = 0, to = text.length): number {
  let width = 0
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at)
    const isSurrogate = code >= 0xd800 && code < 0xe000
    if (code < 0x80) width++
    else if (unit === 'bytes') width += code < 0x800 || isSurrogate ? 2 : 3
    else if (isSurrogate) width += 0.5
    else if (unit === 'characters' || !MARK.test(text[at])) width++
  }
  return width
}

/** The column in which each item starts. */
export function startsOf({ field, offsets }: Items, { unit, countsMarker }: Ruler): number[] {
  let column = countsMarker ? field.marker.length : 0
  return offsets.map((offset, at) => (column += widthOf(field.text, unit, offsets[at - 1], offset)))
}

/** A field that goes on in another line has no columns. */
function isBroken({ text }: Items['field']): boolean {
  return text.includes('\n')
}

/** Whether someone has spaced the line out, so that its columns mean something. */
export function isPadded({ field, offsets }: Items): boolean {
  const space = field.text.indexOf('  ')
  return !isBroken(field) && space >= 0 && space < (offsets.at(-1) ?? 0)
}

/**
 * Shares a line's items out by their columns, with the ruler that leaves the fewest gaps.
 * @param mayHaveGaps Whether an upper item may have nothing under it.
 * @param isSpare The upper items that are expected to have nothing.
 */
export function byColumns(
  upper: (ruler: Ruler) => readonly number[],
  lower: Items,
  rulers: readonly Ruler[],
  mayHaveGaps: boolean,
  isSpare: readonly boolean[] = [],
): { shares: Shares; ruler: Ruler } | undefined {
  let best: { shares: Shares; ruler: Ruler } | undefined
  let fewest = mayHaveGaps ? Infinity : 1
  for (const ruler of rulers) {
    const shares = sharesUnder(upper(ruler), lower, ruler)
    const gaps = shares?.filter((share, at) => share === 0 && !isSpare[at]).length ?? Infinity
    if (shares && gaps < fewest) [best, fewest] = [{ shares, ruler }, gaps]
    if (fewest === 0) break
  }
  return best
}

/** The first item under another starts in its column, and none reaches into the next. */
function sharesUnder(upper: readonly number[], lower: Items, ruler: Ruler): Shares | undefined {
  if (isBroken(lower.field)) return
  const shares = upper.map(() => 0)
  const starts = startsOf(lower, ruler)
  for (let at = 0, above = 0; at < starts.length; at++) {
    while (upper[above + 1] <= starts[at]) above++
    const end = starts[at] + widthOf(lower.texts[at], ruler.unit)
    if ((shares[above] ? false : starts[at] !== upper[above]) || end >= upper[above + 1]) return
    shares[above]++
  }
  return shares
}

/**
 * What stands in each column of a line in which an item that fills its column runs on into the next,
 * as in `basket(r)V-`. Most columns must start after a space, and none may be empty.
 */
export function cutAtColumns(
  upper: readonly number[],
  { field }: Items,
  ruler: Ruler,
): string[] | undefined {
  if (isBroken(field)) return
  const { text } = field
  let [offset, column] = [0, ruler.countsMarker ? field.marker.length : 0]
  const cuts = upper.map((start) => {
    for (; offset < text.length && column < start; offset++)
      column += widthOf(text, ruler.unit, offset, offset + 1)
    return column === start && /\S/.test(text[offset] ?? '') ? offset : -1
  })
  const clean = cuts.filter((cut) => cut === 0 || text[cut - 1] === ' ').length
  if (cuts[0] !== 0 || cuts.includes(-1) || clean < Math.max(3, (2 * cuts.length) / 3)) return
  return cuts.map((cut, at) =>
    text
      .slice(cut, cuts[at + 1])
      .trim()
      .replace(/\s+/g, ' '),
  )
}

export function isSign(text: string): boolean {
  return text === '-' || text === '=' || text === '~'
}

/**
 * The number of items in each word of a line, where only the signs of the affixes tell.
 * @example bySigns(['m-', 'esi', '-yan', 'sun', '-', 'flower']) // [3, 3]
 */
export function bySigns(texts: readonly string[], loneSignsJoin = true): Shares {
  const attaches = (text: string, end: number): boolean =>
    isSign(text.at(end) ?? '') && (loneSignsJoin || /[^-=~]/.test(text))
  const shares: number[] = []
  texts.forEach((text, at) => {
    if (at > 0 && (attaches(text, 0) || attaches(texts[at - 1], -1))) shares[shares.length - 1]++
    else shares.push(1)
  })
  return shares
}

/** The items, cut into their shares. */
export function dealt<Item>(items: readonly Item[], shares: Shares): Item[][] {
  let at = 0
  return shares.map((share) => items.slice(at, (at += share)))
}
