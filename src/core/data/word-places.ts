// Which features are places in a word: a window on its letters, or its ends.
import { isBoundary, type Column, type WordPlaces } from '../../sdk'

type Feature = Pick<Column, 'name' | 'values'> & Partial<Pick<Column, 'codes'>>

const NUMBERED = /^(letter|segment|onset|nucleus|coda) ([-+]?\d+)$/
const PARTS = ['onset', 'nucleus', 'coda']
/** The signs that recipes give a position beyond the edge, in order of preference. */
export const PADDINGS = ['_', '=', '#', '∅']
export const LAST_PADDING = '<edge>'
const SAMPLE = 2000
const LEAST_ROWS = 20
/** No word's last window leads to the next row, and nor does one before a row that is held out. */
const LEAST_SLIDING = 0.5
/** A letter with its diacritics, or a digraph. */
const LONGEST_LETTER = 3

/** By the names that a recipe gives them or else, given their rows, by how they slide. */
export function wordPlacesOf(features: readonly Feature[]): WordPlaces | undefined {
  return namedPlaces(features) ?? slidingWindow(features)
}

function namedPlaces(features: readonly Feature[]): WordPlaces | undefined {
  const numbered = features.flatMap((feature) => {
    const [, kind, number] = NUMBERED.exec(feature.name) ?? []
    return kind ? [{ feature, kind, number: Number(number) }] : []
  })
  const [first] = numbered
  if (!first) return undefined
  const bySyllable = PARTS.includes(first.kind)
  const kinds = bySyllable ? PARTS : [first.kind]
  const own = numbered.filter(({ kind }) => kinds.includes(kind))
  const numbers = own.map(({ number }) => number)
  const isWindow = first.kind === 'letter'
  // A place that is no feature still takes up room in a pattern.
  const names = (from: number, to: number): string[] =>
    Array.from({ length: Math.min(to - from + 1, SAMPLE) }, (_, at) => from + at).flatMap(
      (number) => kinds.map((kind) => `${kind} ${isWindow && number > 0 ? '+' : ''}${number}`),
    )
  const [left, right] = [names(Math.min(...numbers), -1), names(1, Math.max(...numbers))]
  // The letter itself, and a word's first and last segments, are never beyond its edge.
  const isFilled = ({ number }: (typeof own)[number]): boolean =>
    !bySyllable && Math.abs(number) === (isWindow ? 0 : 1)
  const padding = paddingOf(
    own.map(({ feature }) => feature),
    own.filter(isFilled).map(({ feature }) => feature),
    (value) => PADDINGS.includes(value) || value === LAST_PADDING,
  )
  return isWindow
    ? { before: left, focus: 'letter 0', after: right, padding }
    : { before: right, after: left, padding, ...(bySyllable && { bySyllable }) }
}

/** The one sign that occurs among the features, and in none of those that are always filled. */
function paddingOf(
  features: readonly Feature[],
  filled: readonly Feature[],
  isSign: (value: string) => boolean,
): string | undefined {
  const signs = [...new Set(features.flatMap(({ values }) => values.filter(isSign)))].filter(
    (sign) => !filled.some(({ values }) => values.includes(sign)),
  )
  return signs.length === 1 ? signs[0] : undefined
}

/** Windows that another program has made: each row is the one before, moved along by a letter. */
function slidingWindow(features: readonly Feature[]): WordPlaces | undefined {
  const rows = Math.min(features[0]?.codes?.length ?? 0, SAMPLE)
  const areLetters = ({ values }: Feature): boolean =>
    values.every((value) => [...value].length <= LONGEST_LETTER)
  if (features.length < 3 || rows < LEAST_ROWS || !features.every(areLetters)) return undefined
  let sliding = 0
  for (let row = 1; row < rows; row++) sliding += Number(slidesTo(features as Column[], row))
  if (sliding < LEAST_SLIDING * rows) return undefined

  const [first] = features as Column[]
  const focuses = features.flatMap((feature, at) => {
    const padding = paddingOf([first], [feature], isBoundary)
    return padding === undefined ? [] : [{ at, padding }]
  })
  if (focuses.length !== 1) return undefined
  const [{ at, padding }] = focuses
  const names = features.map(({ name }) => name)
  return { before: names.slice(0, at), focus: names[at], after: names.slice(at + 1), padding }
}

/** Whether a row's window is that of the row before, moved along by one. */
export function slidesTo(window: readonly Column[], row: number): boolean {
  for (let at = 1; at < window.length; at++) {
    const [left, right] = [window[at - 1], window[at]]
    if (left.values[left.codes[row]] !== right.values[right.codes[row - 1]]) return false
  }
  return true
}
