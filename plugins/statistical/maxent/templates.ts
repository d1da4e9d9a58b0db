import {
  BEGINNINGS,
  ENDINGS,
  LENGTH,
  LONG_SHAPE,
  LOWER_CASE,
  MARKS,
  SHAPE,
  TRAITS,
  WORD,
  type Trait,
} from './spelling'
import { EDGE, FURTHER, KNOWN_TAGS, OTHER_CASE_TAGS, TAG, USUAL_TAG } from './tokens'

/** An attribute of the token so many places after the one to be tagged. */
export type Part = readonly [attribute: number, offset: number]

/** A kind of clue. Each combination of symbols that its parts have in training is one clue. */
export type Template = readonly Part[]

const at =
  (attribute: number | Trait) =>
  (offset = 0): Part => [
    typeof attribute === 'number' ? attribute : TRAITS.indexOf(attribute),
    offset,
  ]

const [word, shape, ending2, ending3] = [LOWER_CASE, SHAPE, ENDINGS[1], ENDINGS[2]].map(at)
const [tag, known, usual, otherCase] = [TAG, KNOWN_TAGS, USUAL_TAG, OTHER_CASE_TAGS].map(at)

const SPELLING: Template[] = [
  ...[WORD, LOWER_CASE, SHAPE, LONG_SHAPE, LENGTH, MARKS, ...ENDINGS, ...BEGINNINGS].map(
    (trait) => [at(trait)()],
  ),
  [shape(), ending2()],
  [known()],
  [usual()],
  [shape(), otherCase()],
  [known(), shape(), ending2()],
]

const NEIGHBOURS: Template[] = [
  ...[-2, -1, 1, 2].map((offset) => [word(offset)]),
  [word(-1), word()],
  [word(), word(1)],
  [ending3(-1)],
  [ending3(1)],
  [ending2(-1), ending2()],
  [ending2(), ending2(1)],
  [shape(-1), shape()],
  [shape(), shape(1)],
  [known(-1)],
  [known(1)],
  [known(2)],
  [usual(1), usual(2)],
  [known(), usual(1)],
  [known(), word(-1)],
  [known(), word(-2)],
  [known(), word(1)],
  [known(), usual(-3)],
  [known(), usual(2)],
]

/** The search can look two tags back and one ahead. */
const TAGS: Template[] = [
  [tag(-1)],
  [tag(-2), tag(-1)],
  [tag(-1), word()],
  [tag(-1), known()],
  [tag(-2), known()],
  [tag(-1), usual()],
  [tag(-1), ending2()],
  [tag(1)],
  [tag(-1), tag(1)],
  [word(), tag(1)],
  [known(), tag(1)],
  [tag(-1), known(), tag(1)],
]

function furtherTemplates(attribute: number): Template[] {
  const feature = at(attribute)
  return [
    ...[-2, -1, 0, 1, 2].map((offset) => [feature(offset)]),
    ...[-2, -1, 0, 1].map((offset) => [feature(offset), feature(offset + 1)]),
    ...[-2, -1, 0].map((offset) => [feature(offset), feature(offset + 1), feature(offset + 2)]),
    ...[-1, 0, 1].map((offset) => [feature(offset), word()]),
    ...[-1, 1].map((offset) => [feature(), word(offset)]),
    [tag(-1), feature()],
    [tag(-1), feature(-1), feature()],
  ]
}

export function templatesFor(attributes: number): Template[] {
  const further = Array.from({ length: attributes - FURTHER }, (_, index) => FURTHER + index)
  return [[], ...SPELLING, ...NEIGHBOURS, ...TAGS, ...further.flatMap(furtherTemplates)]
}

export function readsTags(template: Template): boolean {
  return template.some(([attribute]) => attribute === TAG)
}

/** A token, and the rows of its sentence. */
export interface Place {
  readonly row: number
  readonly start: number
  readonly end: number
}

/** The numbers in a key: the most parts that a template has. `EDGE` stands in for absent ones. */
export const KEY_WIDTH = 3

/** The symbol that an attribute has so many places from a token. */
export function symbolAt(symbols: Int32Array, offset: number, { row, start, end }: Place): number {
  const other = row + offset
  return other >= start && other < end ? symbols[other] : EDGE
}
