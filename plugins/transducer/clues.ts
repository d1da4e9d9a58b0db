// What can be seen of a state when the next edit is chosen.
import { printedLetter } from '../../src/sdk'
import { addedBy, FIRST_ADDITION, NO_EDIT, type State, type Trail } from './edits'
import { EDGE, VOWEL, type Word } from './words'

export interface Clue {
  /** Where it says "next" or "last", that is in the order of reading. */
  readonly name: string
  readonly valueIn: (state: State) => number
  readonly show: (value: number, word: Word) => string
}

const MOST_COUNTED = 9
/** A shape has a bit for each segment. */
const LONGEST_SHAPE = 24

function showSegment(code: number, { segments }: Word): string {
  return code === EDGE ? '#' : code === VOWEL ? '(vowel)' : printedLetter(segments[code])
}

export function showEdit(edit: number, word: Word): string {
  if (edit === NO_EDIT) return '#'
  if (edit < FIRST_ADDITION) return ['keep', 'drop', 'stop'][edit]
  return `add ${showSegment(addedBy(edit), word)}`
}

function segment(name: string, valueIn: Clue['valueIn']): Clue {
  return { name, valueIn, show: showSegment }
}

function count(name: string, countIn: Clue['valueIn'], most = MOST_COUNTED): Clue {
  return {
    name,
    valueIn: (state) => Math.min(countIn(state), most),
    show: (value) => (value === most ? `${most} or more` : String(value)),
  }
}

function shape(name: string, valueIn: Clue['valueIn']): Clue {
  const show = (bits: number): string =>
    bits.toString(2).slice(1).replaceAll('0', 'C').replaceAll('1', 'V') || '#'
  return { name, valueIn, show }
}

function codeAt({ codes }: Word, at: number): number {
  return at >= 0 && at < codes.length ? codes[at] : EDGE
}

function back(last: Trail | undefined, steps: number): number {
  let trail = last
  for (let step = 1; step < steps && trail; step++) trail = trail.before
  return trail ? trail.segment : EDGE
}

function shapeOf({ codes, isVowel }: Word, start: number, length: number): number {
  let bits = 1
  const end = Math.min(codes.length, start + length)
  for (let at = start; at < end; at++) bits = 2 * bits + Number(isVowel[codes[at]])
  return bits
}

function nextVowel({ word, at }: State): number {
  for (let next = at; next < word.codes.length; next++)
    if (word.isVowel[word.codes[next]]) return word.codes[next]
  return EDGE
}

/** How many runs of vowels begin between two places. */
function syllables({ codes, isVowel }: Word, start: number, end: number): number {
  let runs = 0
  for (let at = start; at < end; at++)
    if (isVowel[codes[at]] && (at === 0 || !isVowel[codes[at - 1]])) runs++
  return runs
}

function toSpace({ word: { codes, segments }, at }: State): number {
  let end = at
  while (end < codes.length && segments[codes[end]] !== ' ') end++
  return end - at
}

/** The last vowel written that differs from the very last, which may be neutral in harmony. */
function otherVowel({ writtenVowels }: State): number {
  let trail = writtenVowels
  while (trail && trail.segment === writtenVowels?.segment) trail = trail.before
  return trail ? trail.segment : EDGE
}

/**
 * If the last segments added repeat the word's start, the segment that follows them there: the
 * clue to reduplication, and to a particle that moves.
 */
function echo({ word, written, run }: State): number {
  for (let length = Math.min(run, word.codes.length); length > 0; length--) {
    let matched = 0
    for (let trail = written; trail && matched < length; trail = trail.before) {
      if (trail.segment !== word.codes[length - 1 - matched]) break
      matched++
    }
    if (matched === length) return length
  }
  return 0
}

/** "next", "2nd next" and so on. */
const nth = (place: number, name: string): string => ['', '2nd ', '3rd ', '4th '][place - 1] + name
const ahead = (steps: number): Clue =>
  segment(nth(steps, 'next'), ({ word, at }) => codeAt(word, at + steps - 1))
const behind = (steps: number): Clue =>
  segment(nth(steps, 'last read'), ({ word, at }) => codeAt(word, at - steps))
const written = (steps: number): Clue =>
  segment(nth(steps, 'last written'), (state) => back(state.written, steps))
const skeleton = (steps: number): Clue =>
  segment(nth(steps, 'last written'), (state) => {
    const code = back(state.written, steps)
    return state.word.isVowel[code] ? VOWEL : code
  })
const last = (place: number): Clue =>
  segment(nth(place, 'last of the word'), ({ word }) => codeAt(word, word.codes.length - place))

export const CLUES = {
  next1: ahead(1),
  next2: ahead(2),
  next3: ahead(3),
  next4: ahead(4),
  read1: behind(1),
  read2: behind(2),
  read3: behind(3),
  out1: written(1),
  out2: written(2),
  out3: written(3),
  bare1: skeleton(1),
  bare2: skeleton(2),
  bare3: skeleton(3),
  first1: segment('first segment', ({ word }) => codeAt(word, 0)),
  last1: last(1),
  last2: last(2),
  last3: last(3),
  vowel1: segment('last vowel written', (state) => back(state.writtenVowels, 1)),
  otherVowel: segment('last different vowel written', otherVowel),
  nextVowel: segment('next vowel', nextVowel),
  echo: segment('segment that would repeat the start', (state) => codeAt(state.word, echo(state))),
  toMove: count(
    'dropped from the start and not yet repeated',
    (state) => (state.droppedFirst === 0 ? 0 : 1 + Math.max(0, state.droppedFirst - echo(state))),
    3,
  ),
  edit: { name: 'last edit', valueIn: ({ edit }) => edit, show: showEdit },
  kind: {
    name: 'kind of last edit',
    valueIn: ({ edit }) => Math.min(edit, FIRST_ADDITION),
    show: (edit, word) => (edit === FIRST_ADDITION ? 'add' : showEdit(edit, word)),
  },
  done: count('segments read', ({ at }) => at),
  left: count('segments left', ({ word, at }) => word.codes.length - at),
  toSpace: count('segments left before a space or the end', toSpace, 6),
  zone: {
    name: 'place',
    valueIn: ({ word, at, dropped }) => (at === word.codes.length ? 2 : at === dropped ? 0 : 1),
    show: (zone) => ['start', 'middle', 'end'][zone],
  },
  run: count('segments just added', ({ run }) => run, 14),
  added: count('segments added in all', ({ added }) => added, 14),
  syllablesLeft: count(
    'syllables left',
    ({ word, at }) => syllables(word, at, word.codes.length),
    4,
  ),
  shapeAhead: shape('shape of what is next', ({ word, at }) => shapeOf(word, at, 4)),
  shape: shape('shape of the word', ({ word }) => shapeOf(word, 0, LONGEST_SHAPE)),
} as const satisfies Record<string, Clue>

export type ClueId = keyof typeof CLUES
