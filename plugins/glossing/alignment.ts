// Finds the stretch of a word that stands for each of its morphs.
import { increase, kept } from '../library/maps'
import { canCut } from './spelling'

export interface Analysed {
  readonly key: string
  /** `plain` is the morph's unchanged shape, if the corpus has morphs. */
  readonly parts: readonly { readonly gloss: string; readonly plain?: string }[]
}

/** For each morph: in how many words it has each shape. */
export type ShapeCounts = Map<string, Map<string, number>>

const ROUNDS = 3
/** What each changed letter costs, and each letter where there is no morph to compare with, in nats. */
const [EDIT, LETTER] = [2.5, 2.3]
/** A morph is seldom silent. */
const SILENCE = 1.5
/** Without morphs, no shape is thought to be longer than this until the words are first cut. */
const LONGEST_GUESS = 10

export function nameOf({ gloss, plain }: Analysed['parts'][number]): string {
  return `${plain ?? ''}\t${gloss}`
}

/**
 * The shapes of each word's morphs. Every round cuts each word so that its stretches are like its
 * morphs, or are shapes that these have in the other words.
 */
export function align(words: readonly Analysed[], known: ShapeCounts = new Map()): string[][] {
  const counts = known
  const names = words.map(({ parts }) => parts.map(nameOf))
  const count = (at: number, shapes: readonly (readonly string[])[], by: number): void =>
    shapes.forEach((own, part) => {
      const counted = kept(counts, names[at][part], () => new Map<string, number>())
      for (const shape of own) {
        increase(counted, shape, by)
        if (counted.get(shape) === 0) counted.delete(shape)
      }
    })
  const evident = words.map(evidentShapes)
  const shapes = words.map((word, at) => evident[at]?.map((shape) => [shape]) ?? guesses(word))
  shapes.forEach((own, at) => count(at, own, 1))
  for (let round = 0; round < ROUNDS; round++)
    words.forEach((word, at) => {
      if (evident[at]) return
      count(at, shapes[at], -1)
      const others = names[at].map((name) => counts.get(name))
      shapes[at] = bestCut(word, others).map((shape) => [shape])
      count(at, shapes[at], 1)
    })
  return shapes.map((own) => own.flat())
}

function evidentShapes({ key, parts }: Analysed): string[] | undefined {
  if (parts.length === 1) return [key]
  const shapes = parts.map(({ plain }) => plain ?? '')
  return shapes.join('') === key ? shapes : undefined
}

/** Where there are no morphs, each stretch that a gloss could have counts as its shape at first. */
function guesses({ key, parts }: Analysed): string[][] {
  return parts.map(({ plain }, part) => {
    if (plain !== undefined) return []
    const found = new Set<string>()
    const after = parts.length - 1 - part
    for (let start = part; start <= (part === 0 ? 0 : key.length); start++)
      for (let end = start + 1; end <= Math.min(key.length - after, start + LONGEST_GUESS); end++)
        if (after > 0 || end === key.length) found.add(key.slice(start, end))
    return [...found]
  })
}

function bestCut(
  { key, parts }: Analysed,
  others: readonly (ReadonlyMap<string, number> | undefined)[],
): string[] {
  const places = key.length + 1
  const costs = new Float64Array((parts.length + 1) * places).fill(Infinity)
  const starts = new Int32Array(costs.length)
  const own = new Float64Array(places)
  costs[0] = 0
  parts.forEach(({ plain }, part) => {
    for (let start = 0; start < places; start++) {
      const before = costs[part * places + start]
      if (before === Infinity || !canCut(key, start)) continue
      shapeCosts(own, key, start, plain, others[part])
      for (let end = start, cell = (part + 1) * places + start; end < places; end++, cell++) {
        if (before + own[end] > costs[cell]) continue
        costs[cell] = before + own[end]
        starts[cell] = start
      }
    }
  })
  const shapes: string[] = []
  for (let part = parts.length, end = key.length; part > 0; part--) {
    const start = starts[part * places + end]
    shapes.unshift(key.slice(start, end))
    end = start
  }
  return shapes
}

/** Sets, for each end, what it costs for a morph to have the stretch from `start` to there. */
function shapeCosts(
  costs: Float64Array,
  key: string,
  start: number,
  plain: string | undefined,
  others: ReadonlyMap<string, number> | undefined,
): void {
  if (plain === undefined)
    for (let end = start; end <= key.length; end++) costs[end] = LETTER * (end - start)
  else editCosts(costs, key, start, plain)
  if (plain !== '') costs[start] += plain === undefined ? 4 * SILENCE : SILENCE
  if (!others?.size) return
  for (let end = start; end <= Math.min(key.length, start + LONGEST_GUESS); end++) {
    const words = others.get(key.slice(start, end))
    if (words) costs[end] = -Math.log(words + Math.exp(-costs[end]))
  }
}

/** Levenshtein's distance from the morph to every stretch that begins at `start`. */
function editCosts(costs: Float64Array, key: string, start: number, plain: string): void {
  for (let end = start; end <= key.length; end++) costs[end] = EDIT * (end - start)
  for (let at = 0; at < plain.length; at++) {
    let diagonal = costs[start]
    costs[start] += EDIT
    for (let end = start + 1; end <= key.length; end++) {
      const changed = diagonal + (plain.charCodeAt(at) === key.charCodeAt(end - 1) ? 0 : EDIT)
      diagonal = costs[end]
      costs[end] = Math.min(changed, diagonal + EDIT, costs[end - 1] + EDIT)
    }
  }
}
