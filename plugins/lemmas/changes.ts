// How a word differs from its lemma, in a form that can be applied to other words.
import { aroundShared, joinSegments, segmenterOf, type Pair } from '../../src/sdk'
import { keyOfText } from '../library/keys'

export type Letters = readonly string[]

/** Edits, with stretches between them that stay as they are. */
export interface Change {
  /** Equal only in equal changes. */
  readonly id: string
  /** The hash of that. */
  readonly key: number
  /** What each edit takes away and puts in. The first is at the start, and the last at the end. */
  readonly edits: readonly Pair[]
  /** How many letters stay between each edit and the next. One stretch is the `STEM`. */
  readonly kept: readonly number[]
}

/** The longest stretch that stays, which may have any length in another word. */
const STEM = -1
/** A longer token, such as an address, is only recalled or kept whole. */
const MOST_LETTERS = 60
const NO_EDIT: Pair = [[], []]

export const lettersOf = segmenterOf({ segments: 'letters' })

export function spelled(letters: Letters): string {
  return joinSegments(letters, 'letters')
}

/** Turkish İ would otherwise keep its dot as a mark of its own. */
export function small(text: string): string {
  return (text.includes('İ') ? text.replaceAll('İ', 'i') : text).toLowerCase()
}

export const NO_CHANGE = changeOf([NO_EDIT, NO_EDIT], [STEM])

function changeOf(edits: readonly Pair[], kept: readonly number[]): Change {
  const id = JSON.stringify([edits, kept])
  return { id, key: keyOfText(id), edits, kept }
}

/** Nothing if the two share no letter, since such a change fits no other word. */
export function changeBetween(word: Letters, lemma: Letters): Change | undefined {
  if (Math.max(word.length, lemma.length) > MOST_LETTERS) return undefined
  const edits: Pair[] = []
  const kept: number[] = []
  const divide = (pair: Pair, isWhole: boolean): void => {
    const sides = aroundShared(pair)
    if (!sides) return void edits.push(pair)
    divide(sides.before, false)
    kept.push(isWhole ? STEM : pair[0].length - sides.before[0].length - sides.after[0].length)
    divide(sides.after, false)
  }
  divide([word, lemma], true)
  return kept.length > 0 ? changeOf(edits, kept) : undefined
}

/**
 * The lemma that a change makes of a word in small letters, if it fits.
 * @param source The letters to keep, if they are to have their capitals.
 */
export function applied(
  { edits, kept }: Change,
  word: Letters,
  source = word,
): string[] | undefined {
  let stem = word.length
  for (const edit of edits) stem -= edit[0].length
  for (const length of kept) stem -= Math.max(length, 0)
  if (stem < 1) return undefined
  const lemma: string[] = []
  for (let edit = 0, at = 0; edit < edits.length; edit++) {
    const [taken, put] = edits[edit]
    for (const letter of taken) if (word[at++] !== letter) return undefined
    for (const letter of put) lemma.push(letter)
    const end = at + (kept[edit] === STEM ? stem : (kept[edit] ?? 0))
    while (at < end) lemma.push(source[at++])
  }
  return lemma
}

export function takenFromEnd({ edits }: Change): Letters {
  return edits[edits.length - 1][0]
}

/** Such as `…ies → …y`. A dot is any one letter. */
export function changeText({ id, edits, kept }: Change): string {
  if (id === NO_CHANGE.id) return 'no change'
  const between = (at: number): string => (kept[at] === STEM ? '…' : '·'.repeat(kept[at] ?? 0))
  const side = (which: number): string =>
    edits.map((edit, at) => spelled(edit[which]) + between(at)).join('')
  return `${side(0)} → ${side(1)}`
}
