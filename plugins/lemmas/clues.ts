// A weight joins something about a candidate lemma to something about the token. Each group lists
// both sides, and has a weight for every pair of them.
import { mix } from '../library/keys'
import { hasDigit, hasHyphen } from '../library/tagging/spelling'
import type { Candidate } from './candidates'
import { small } from './changes'
import { smallLetters } from './lexicon'
import type { Settings } from './manifest'
import type { Token } from './tokens'

/** Takes each clue as it is found. */
export type Note = (name: string, value: string | number) => void

export interface Reading {
  readonly settings: Settings
  /** The names of the further features. */
  readonly further: readonly string[]
}

export interface Group {
  readonly title: string
  ofCandidate(candidate: Candidate, note: Note): void
  ofToken(token: Token, reading: Reading, note: Note): void
}

export const GROUPS: readonly Group[] = [
  {
    title: 'The change, for a word that is spelled so',
    ofCandidate: ({ change }, note) => note('change', change.key),
    ofToken({ word }, { settings }, note) {
      note('any word', '')
      note('shape', shapeOf(word))
      noteEdges(word, settings, note)
    },
  },
  {
    title: 'The change, after and before these words',
    ofCandidate: ({ change }, note) => note('change', change.key),
    ofToken(token, { settings }, note) {
      if (!settings.neighbours) return
      for (const side of ['before', 'after'] as const) {
        const neighbour = small(token[side])
        note(side, neighbour)
        note(`ending ${side}`, neighbour.slice(-2))
      }
    },
  },
  {
    title: 'The change, with these further features',
    ofCandidate: ({ change }, note) => note('change', change.key),
    ofToken(token, reading, note) {
      noteFurther(token, reading, note)
      if (token.further.length === 0) return
      for (const length of [1, 2])
        note('features and ending', `${token.further.join(' ')} ${token.word.slice(-length)}`)
    },
  },
  {
    title: 'How the lemma would begin and end',
    ofCandidate({ key }, note) {
      for (let length = 1; length <= 5; length++)
        if (length <= key.length) note('lemma ends', key.slice(-length))
      for (const length of [1, 2, 3]) note('lemma begins', key.slice(0, length))
    },
    ofToken({ word, further }, _, note) {
      note('any word', '')
      note('last letter', small(word).slice(-1))
      if (further.length > 0) note('first feature', further[0])
    },
  },
  {
    title: 'Whether other words have this lemma, its ending or this change',
    ofCandidate({ change, support, key }, note) {
      const { alike, forms, isInflected, sharedEnding } = support
      const known = 2 * Math.min(forms.length, 2) + Number(isInflected)
      note('known', known)
      note('known, by length', mix(known, 8 * Math.min(key.length, 6)))
      note('known, by change', mix(known, 8 * Math.min(Math.floor(Math.log2(alike + 1) / 2), 4)))
      note('alike', Math.floor(2 * Math.log2(alike + 1)))
      note('shared ending', sharedEnding)
      for (const form of forms.slice(0, 3))
        note('paradigm', mix(change.key, 3 * (form.change?.key ?? 0)))
    },
    ofToken({ word }, _, note) {
      note('any word', '')
      note('shape', shapeOf(word))
    },
  },
  {
    title: 'The capitals',
    ofCandidate({ casing, support: { forms, isName } }, note) {
      note('casing', casing)
      if (forms.length > 0) note('casing of the known lemma', `${casing} ${isName}`)
    },
    ofToken(token, reading, note) {
      const { word, before, after } = token
      if (small(word) === word) return
      const place = `${shapeOf(word)} ${before === ''}`
      note('any word', '')
      note('place', place)
      noteEdges(word, { ending: Math.min(reading.settings.ending, 3), beginning: 0 }, note)
      noteFurther(token, reading, note)
      if (!reading.settings.neighbours) return
      note('before', small(before))
      note('shape before', `${place} ${shapeOf(before)}`)
      note('shape after', `${place} ${shapeOf(after)}`)
    },
  },
]

function noteEdges(word: string, most: Pick<Settings, 'ending' | 'beginning'>, note: Note): void {
  const letters = smallLetters(word)
  for (let length = 1; length <= Math.min(most.ending, letters.length); length++)
    note('ends', letters.slice(-length).join(''))
  for (let length = 1; length <= Math.min(most.beginning, letters.length); length++)
    note('begins', letters.slice(0, length).join(''))
}

/** A bundle such as `Case=Gen|Number=Plur` also counts by its parts. */
function noteFurther({ further }: Token, { further: names }: Reading, note: Note): void {
  further.forEach((value, at) => {
    note(names[at], value)
    const parts = value.split(/[|;]/)
    if (parts.length > 1) for (const part of parts) note(names[at], part)
  })
}

function shapeOf(word: string): string {
  const capitals = small(word) === word ? 'x' : small(word.slice(1)) === word.slice(1) ? 'Xx' : 'XX'
  const letters = /\p{L}/u.test(word) ? capitals : ''
  return letters + (hasDigit(word) ? '9' : '') + (hasHyphen(word) ? '-' : '')
}
