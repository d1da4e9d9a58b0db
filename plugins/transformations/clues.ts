import type { Corpus } from '../../src/sdk'
import { isKnown, type WordTags } from '../library/tagging/word-tags'
import type { Vocabulary } from './model'
import { remembered } from './remembered'
import { OUTSIDE_NAME } from './rules/layer'
import { beginningOf, endingOf, shapeOf, SHAPES } from './spelling'

/** In characters, as in Brill's tagger. */
const LONGEST_AFFIX = 4

export const CLUE_OPTIONS = [
  { value: 'endings', label: 'Endings' },
  { value: 'beginnings', label: 'Beginnings' },
  { value: 'shape', label: 'Capitals and digits' },
  { value: 'characters', label: 'Characters anywhere' },
  { value: 'lower-case', label: 'The same word in lower case' },
  { value: 'removing', label: 'Removing an affix leaves a known word' },
  { value: 'adding', label: 'Adding an affix makes a known word' },
  { value: 'neighbours', label: 'The words on either side' },
  { value: 'features', label: 'Further columns' },
] as const

export type ClueGroup = (typeof CLUE_OPTIONS)[number]['value']

/** Something that a rule for unknown words can ask about. */
export interface Clue {
  readonly group: ClueGroup
  readonly subject: string
  /** Its values for the token in a row. */
  readonly read: (row: number) => readonly string[]
  /** Whether they follow from the word alone. */
  readonly isOfWord?: true
  readonly offered?: readonly string[]
}

interface Side {
  readonly affix: string
  readonly cut: (word: string, count: number) => string
  readonly stem: (word: string, affix: string) => string
}

const END: Side = {
  affix: 'an ending',
  cut: endingOf,
  stem: (word, affix) => word.slice(0, -affix.length),
}
const BEGINNING: Side = {
  affix: 'a beginning',
  cut: beginningOf,
  stem: (word, affix) => word.slice(affix.length),
}

/** No clue draws on a word's own tags, so a training word is described as an unknown one would be. */
export function cluesOf(corpus: Corpus, { wordTags, tagNames, columns }: Vocabulary): Clue[] {
  const [{ values, codes }, ...further] = corpus.features
  const known = once(() => usualTags(wordTags, tagNames))
  const starts = once(() => new Set(corpus.sentenceStarts))
  const ofWord = (group: ClueGroup, subject: string, read: (word: string) => string[]): Clue => ({
    group,
    subject,
    isOfWord: true,
    read: (row) => read(values[codes[row]]),
  })
  const removing = (side: Side): Clue =>
    ofWord('removing', `${side.affix} whose removal leaves a known word`, (word) =>
      affixesOf(word, side).filter((affix) => known().has(side.stem(word, affix))),
    )
  const adding = (side: Side): Clue => {
    const affixes = once(() => affixesByStem(known().keys(), new Set(values), side))
    const subject = `${side.affix} whose addition makes a known word`
    return ofWord('adding', subject, (word) => affixes().get(word) ?? [])
  }
  const neighbour = (subject: string, offset: number): Clue => ({
    group: 'neighbours',
    subject,
    read: (row) => [
      starts().has(Math.max(row, row + offset)) ? OUTSIDE_NAME : values[codes[row + offset]],
    ],
  })
  return [
    ...further.map((column, at): Clue => ({
      group: 'features',
      subject: `column “${columns[at]}” of the word`,
      read: (row) => [column.values[column.codes[row]]],
    })),
    { ...ofWord('shape', 'the shape of the word', (word) => [shapeOf(word)]), offered: SHAPES },
    ofWord('endings', 'an ending of the word', (word) => affixesOf(word, END)),
    ofWord('lower-case', 'the usual tag of the word in lower case', (word) => {
      const tag = word.toLowerCase() === word ? undefined : known().get(word.toLowerCase())
      return tag === undefined ? [] : [tag]
    }),
    ofWord('beginnings', 'a beginning of the word', (word) => affixesOf(word, BEGINNING)),
    ofWord('characters', 'a character of the word', (word) => [...new Set(word)]),
    ...[END, BEGINNING].map(removing),
    ...[END, BEGINNING].map(adding),
    neighbour('the previous word', -1),
    neighbour('the next word', 1),
  ]
}

/** The shortest first. Each leaves a stem. */
function affixesOf(word: string, { cut }: Side): string[] {
  const affixes: string[] = []
  for (let count = 1; count <= LONGEST_AFFIX; count++) {
    const affix = cut(word, count)
    if (affix.length < word.length) affixes.push(affix)
  }
  return affixes
}

function affixesByStem(
  words: Iterable<string>,
  stems: Set<string>,
  side: Side,
): Map<string, string[]> {
  const byStem = new Map<string, string[]>()
  for (const word of words) {
    for (const affix of affixesOf(word, side)) {
      const stem = side.stem(word, affix)
      if (stems.has(stem)) remembered(byStem, stem, () => []).push(affix)
    }
  }
  return byStem
}

function usualTags(wordTags: WordTags, tagNames: readonly string[]): Map<string, string> {
  const { words, starts, tags } = wordTags
  const usual = new Map<string, string>()
  words.forEach((word, code) => {
    if (isKnown(wordTags, code)) usual.set(word, tagNames[tags[starts[code]]])
  })
  return usual
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}
