import { firstMatch, mergeDuplicates, type Exemplars } from '../../library/exemplars'
import { Numbering } from './numbering'
import { KEY_WIDTH, symbolAt, type Place, type Template } from './templates'
import { EDGE, NOTHING } from './tokens'

/** The clues of one template, numbered from `first`. */
export interface ClueSet {
  readonly template: Template
  readonly keys: Exemplars
  readonly first: number
}

/**
 * Numbers the clues that occur at some places.
 * @param take Is lent, for each template in turn, each place's number in the set or else `NOTHING`.
 */
export function collectClues(
  templates: readonly Template[],
  { attributes, symbolCount }: { attributes: readonly Int32Array[]; symbolCount: number },
  places: readonly Place[],
  take: (clues: Int32Array, set: ClueSet, column: number) => void,
): ClueSet[] {
  const numbering = new Numbering(places.length, symbolCount)
  const parts = Array.from({ length: KEY_WIDTH }, () => new Int32Array(places.length))
  const clues = new Int32Array(places.length)
  let next = 0
  return templates.map((template, column) => {
    parts.forEach((symbols, at) => {
      if (at >= template.length) symbols.fill(EDGE)
      else readPart(attributes[template[at][0]], template[at][1], places, symbols)
    })
    const count = numbering.number(parts.slice(0, Math.max(1, template.length)), clues)
    const set = { template, first: next, keys: keysOf(parts, clues, count) }
    next += count
    take(clues, set, column)
    return set
  })
}

function readPart(
  attribute: Int32Array,
  offset: number,
  places: readonly Place[],
  symbols: Int32Array,
): void {
  for (let at = 0; at < places.length; at++) symbols[at] = symbolAt(attribute, offset, places[at])
}

function keysOf(parts: Int32Array[], clues: Int32Array, count: number): Exemplars {
  const vectors = new Int32Array(count * KEY_WIDTH)
  const counts = new Int32Array(count)
  for (let at = 0; at < clues.length; at++) {
    const clue = clues[at]
    if (clue === NOTHING || counts[clue]++ > 0) continue
    for (let part = 0; part < KEY_WIDTH; part++) vectors[clue * KEY_WIDTH + part] = parts[part][at]
  }
  return mergeDuplicates(vectors, KEY_WIDTH, undefined, counts).exemplars
}

const key = new Int32Array(KEY_WIDTH)

/** The clue of a set that holds at a place, or `NOTHING`. */
export function findClue(
  { template, keys, first }: ClueSet,
  attributes: readonly Int32Array[],
  place: Place,
): number {
  for (let at = 0; at < KEY_WIDTH; at++) {
    key[at] =
      at < template.length ? symbolAt(attributes[template[at][0]], template[at][1], place) : EDGE
    if (key[at] === NOTHING) return NOTHING
  }
  const found = firstMatch(keys, key)
  return found < 0 ? NOTHING : first + found
}

export type ClueFinder = (place: Place) => number

/** As `findClue`, for many places. A template of one part gets a table by symbol, which needs no search. */
export function clueFinder(set: ClueSet, attributes: readonly Int32Array[]): ClueFinder {
  const { template, keys, first } = set
  if (template.length !== 1) return (place) => findClue(set, attributes, place)
  const [[attribute, offset]] = template
  let most = 0
  for (let clue = 0; clue < keys.size; clue++) most = Math.max(most, keys.vectors[clue * KEY_WIDTH])
  const bySymbol = new Int32Array(most + 1).fill(NOTHING)
  for (let clue = 0; clue < keys.size; clue++)
    bySymbol[keys.vectors[clue * KEY_WIDTH]] = first + clue
  return (place) => {
    const symbol = symbolAt(attributes[attribute], offset, place)
    return symbol === NOTHING || symbol > most ? NOTHING : bySymbol[symbol]
  }
}
