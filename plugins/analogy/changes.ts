// What turns a word into its form: A → B, as Albright and Hayes find it, with any affixes besides.
import { aroundShared, groupBy, type Pair } from '../../src/sdk'
import type { Alphabet, Coded } from './alphabet'

type Swap = readonly [from: Coded, to: Coded]

export interface Change {
  /** The part that a rule's context surrounds. */
  readonly focus: Swap
  readonly place: 'end' | 'start' | 'inside'
  /** What happens at the word's edges besides, as ge- is added in gemacht and -er in Männer. */
  readonly start: Swap
  readonly end: Swap
}

const NO_SWAP: Swap = ['', '']
/** A lone shared segment does not part two changes: keep and kept differ in one, ip → ɛpt. */
const SHORTEST_STRETCH = 2

/** A swap, and the position of its first side in the word. */
interface Difference {
  readonly at: number
  readonly swap: Swap
}

/** The change, and the position of its focus in the word. */
export function changeBetween(word: Coded, form: Coded): { change: Change; site: number } {
  const differences = differencesBetween(word, form, 0)
  const endOf = ({ at, swap }: Difference): number => at + swap[0].length
  const takeIf = (position: number, isAtEdge: (one: Difference) => boolean): Swap =>
    differences.length > 1 && differences.slice(position).slice(0, 1).every(isAtEdge)
      ? differences.splice(position, 1)[0].swap
      : NO_SWAP
  const start = takeIf(0, ({ at }) => at === 0)
  const end = takeIf(-1, (last) => endOf(last) === word.length)

  const [first = { at: word.length, swap: NO_SWAP }] = differences
  const [site, after] = [first.at, word.length - endOf(differences.at(-1) ?? first)]
  const focus: Swap = [
    word.slice(site, word.length - after),
    form.slice(site + lengthening(start), form.length - after - lengthening(end)),
  ]
  const place = after === 0 ? 'end' : site === 0 ? 'start' : 'inside'
  return { change: { focus, place, start, end }, site }
}

function lengthening([from, to]: Swap): number {
  return to.length - from.length
}

/** What is left to each side of the longest shared stretch, and so on inwards. */
function differencesBetween(word: Coded, form: Coded, at: number): Difference[] {
  if (word === form) return []
  const sides = aroundShared([word.split(''), form.split('')])
  if (sides && word.length - sides.before[0].length - sides.after[0].length >= SHORTEST_STRETCH) {
    const within = ([inWord, inForm]: Pair, start: number): Difference[] =>
      differencesBetween(inWord.join(''), inForm.join(''), start)
    return [
      ...within(sides.before, at),
      ...within(sides.after, at + word.length - sides.after[0].length),
    ]
  }
  const before = word[0] === form[0] ? 1 : 0
  const [from, to] = [word.slice(before), form.slice(before)]
  const after = from.at(-1) === to.at(-1) ? -1 : undefined
  return [{ at: at + before, swap: [from.slice(0, after), to.slice(0, after)] }]
}

export function keyOf({ focus, place, start, end }: Change): string {
  return [place, ...start, ...focus, ...end].join()
}

/** The positions of the changes, in groups that differ only in what their focus becomes. */
export function rivalsAmong(changes: readonly Change[]): number[][] {
  const keys = changes.map((change) => keyOf({ ...change, focus: [change.focus[0], ''] }))
  return [...groupBy(keys.keys(), (at) => keys[at]).values()]
}

/** Each position in the word at which the change's focus could be. */
export function sitesOf({ focus: [from], place, start, end }: Change, word: Coded): number[] {
  const [first, last] = [start[0].length, word.length - end[0].length - from.length]
  if (last < first || !word.startsWith(start[0]) || !word.endsWith(end[0])) return []
  const sites = []
  for (let at = place === 'end' ? last : first; at <= (place === 'start' ? first : last); at++)
    if (word.startsWith(from, at)) sites.push(at)
  return sites
}

/** The form that the change makes, in three parts: before the focus, the focus, and after it. */
export function partsAfter({ focus, start, end }: Change, word: Coded, site: number): Coded[] {
  return [
    start[1] + word.slice(start[0].length, site),
    focus[1],
    word.slice(site + focus[0].length, word.length - end[0].length) + end[1],
  ]
}

/** Such as `∅ → d` or `a → ä`, and `, with -∅ → -er` for what happens at an edge besides. */
export function writeChange(change: Change, alphabet: Alphabet): readonly [string, string] {
  const write = ([from, to]: Swap, mark = (side: string): string => side): string =>
    [alphabet.write(from, 'word'), alphabet.write(to)]
      .map((side) => (side ? mark(side) : '∅'))
      .join(' → ')
  const besides = [
    change.start.some(Boolean) && write(change.start, (side) => `${side}-`),
    change.end.some(Boolean) && write(change.end, (side) => `-${side}`),
  ].filter(Boolean)
  return [write(change.focus), besides.length > 0 ? `, with ${besides.join(' and ')}` : '']
}

/** The change with its place, for where no context shows that. */
export function nameChange(change: Change, alphabet: Alphabet): string {
  const [focus, besides] = writeChange(change, alphabet)
  if (focus === '∅ → ∅') return 'no change'
  return `${focus} ${{ end: 'at the end', start: 'at the start', inside: 'inside' }[change.place]}${besides}`
}
