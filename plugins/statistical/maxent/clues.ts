import { exactMatches, mergeDuplicates, type Exemplars } from '../../library/exemplars'
import { KEY_WIDTH, writeKey, type Place, type Template } from './templates'
import { NOTHING } from './tokens'

/** The clues of one template, numbered from `first`. */
export interface ClueSet {
  readonly template: Template
  readonly keys: Exemplars
  readonly first: number
}

/**
 * Numbers the clues that occur at some places.
 * @returns Also the clue of each template, or `NOTHING`, for one place after another.
 */
export function collectClues(
  templates: readonly Template[],
  attributes: readonly Int32Array[],
  places: readonly Place[],
): { sets: ClueSet[]; clues: Int32Array } {
  const clues = new Int32Array(places.length * templates.length).fill(NOTHING)
  const keys = new Int32Array(places.length * KEY_WIDTH)
  const owners = new Int32Array(places.length)
  let next = 0
  const sets = templates.map((template, column) => {
    let count = 0
    for (let at = 0; at < places.length; at++)
      if (writeKey(template, attributes, places[at], keys, count)) owners[count++] = at
    const { exemplars, exemplarOf } = mergeDuplicates(
      keys.subarray(0, count * KEY_WIDTH),
      KEY_WIDTH,
    )
    const first = next
    for (let at = 0; at < count; at++)
      clues[owners[at] * templates.length + column] = first + exemplarOf[at]
    next += exemplars.size
    // Merged again, the keys get a table of their own size.
    const own = mergeDuplicates(exemplars.vectors.slice(), KEY_WIDTH, undefined, exemplars.counts)
    return { template, first, keys: own.exemplars }
  })
  return { sets, clues }
}

export function clueCount(sets: readonly ClueSet[]): number {
  return sets.reduce((sum, { keys }) => sum + keys.size, 0)
}

const key = new Int32Array(KEY_WIDTH)

/** The clue of a set that holds at a place, or `NOTHING`. */
export function findClue(set: ClueSet, attributes: readonly Int32Array[], place: Place): number {
  if (!writeKey(set.template, attributes, place, key, 0)) return NOTHING
  const found = exactMatches(set.keys, key, 0)
  return found.length > 0 ? set.first + found[0] : NOTHING
}
