import { shortestBundle, writeBundle } from './classes'
import { derive } from './derive'
import { FEATURES } from './features'
import { lookUpIn, type FeatureTable, type ValuesOf } from './table'

/**
 * What is known of segments by their features.
 * @example
 * const phonology = phonologyOf(data.featureTable)
 * phonology.naturalClass(['p', 't', 's'], ['p', 't', 's', 'b', 'd', 'z', 'a']) // '[−voice]'
 */
export interface Phonology {
  readonly features: readonly string[]
  /**
   * For each of `features`: 1, -1, or 0 where it does not apply. Undefined for a segment that is
   * not known. The array is shared, and must not be changed.
   */
  valuesOf(segment: string): Int8Array | undefined
  /** The share of the features on which two segments differ. One that is not known is 1 from any other. */
  distance(a: string, b: string): number
  /**
   * The shortest bundle, of at most `longest` features, that picks out exactly these segments of the
   * inventory. No bundle picks out a segment that is not known.
   */
  naturalClass(
    segments: Iterable<string>,
    inventory: Iterable<string>,
    longest?: number,
  ): string | undefined
}

let own: Phonology | undefined
const ofTables = new WeakMap<FeatureTable, Phonology>()

/** The features of a user's table or, without one, those that Kindred derives for any IPA segment. */
export function phonologyOf(table?: FeatureTable): Phonology {
  if (!table) return (own ??= phonologyFrom(FEATURES, derive))
  const phonology = ofTables.get(table) ?? phonologyFrom(table.features, lookUpIn(table))
  ofTables.set(table, phonology)
  return phonology
}

/** Far more than any inventory, so that only a column of words can fill the memory of them. */
const MOST_REMEMBERED = 20_000

function phonologyFrom(features: readonly string[], find: ValuesOf): Phonology {
  const known = new Map<string, Int8Array | undefined>()
  const valuesOf: ValuesOf = (segment) => {
    const remembered = known.get(segment)
    if (remembered || known.has(segment)) return remembered
    if (known.size === MOST_REMEMBERED) known.clear()
    const values = find(segment)
    known.set(segment, values)
    return values
  }
  const allOf = (segments: readonly string[]): Int8Array[] =>
    segments.map(valuesOf).filter((values) => values !== undefined)

  return {
    features,
    valuesOf,

    distance(a, b) {
      if (a === b) return 0
      const [ofA, ofB] = [valuesOf(a), valuesOf(b)]
      if (!ofA || !ofB) return 1
      let differing = 0
      for (let at = 0; at < ofA.length; at++) if (ofA[at] !== ofB[at]) differing++
      return differing / ofA.length
    },

    naturalClass(segments, inventory, longest = Infinity) {
      const chosen = new Set(segments)
      const members = allOf([...chosen])
      if (members.length === 0 || members.length < chosen.size) return undefined
      const others = allOf([...inventory].filter((segment) => !chosen.has(segment)))
      const bundle = shortestBundle(members, others, longest)
      return bundle && writeBundle(bundle, features)
    },
  }
}
