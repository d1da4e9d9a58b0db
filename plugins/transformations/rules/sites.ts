import { OUTSIDE } from './layer'
import type { Text } from './text'
import type { Test, Transformation } from './transformation'

/** The places whose tag the rule would change, in order. */
export function sitesOf(rule: Transformation, text: Text): Int32Array {
  const { to } = rule
  const { tags, limits } = text
  const [anchor, ...others] = byRarity(rule, text)
  const places = candidatesOf(anchor, text)
  let count = places.length
  // The index may be out of date, so the anchor is tested too: last, when few places are left.
  for (const test of anchor ? [...others, anchor] : []) count = sift(places, count, test)
  let sites = 0
  for (let at = 0; at < count; at++) {
    const tag = tags.codes[places[at]]
    if (tag === OUTSIDE || tag === to || (limits && !limits.permit(places[at], to))) continue
    places[sites++] = places[at]
  }
  return withoutRepeats(places.subarray(0, sites).sort())
}

/** Finds all sites before it changes any, so that a rule never feeds or bleeds itself. */
export function apply(rule: Transformation, text: Text): Int32Array {
  const sites = sitesOf(rule, text)
  for (const place of sites) text.tags.set(place, rule.to)
  return sites
}

/** How many places `sitesOf` would try. */
export function effortOf({ tests }: Transformation, text: Text): number {
  return Math.min(text.rows.length, ...tests.map((test) => reachOf(test, text)))
}

function byRarity({ tests }: Transformation, text: Text): Test[] {
  return tests.toSorted((a, b) => reachOf(a, text) - reachOf(b, text))
}

/** The most places at which a test can hold, as far as its layer's index tells. */
function reachOf({ cue: { layer, first, last }, codes, negated }: Test, { rows }: Text): number {
  if (negated || codes.includes(OUTSIDE)) return rows.length
  const places = codes.reduce((sum, code) => sum + layer.placesOf(code).length, 0)
  return Math.min(rows.length, places * (last - first + 1))
}

/** Used again by every call, since most lists of candidates are long and short-lived. */
let scratch = new Int32Array(0)

function candidatesOf(anchor: Test | undefined, text: Text): Int32Array {
  const { rows } = text
  const count = anchor ? reachOf(anchor, text) : rows.length
  if (scratch.length < count) scratch = new Int32Array(rows.length)
  const candidates = scratch
  let next = 0
  if (!anchor || count === rows.length) {
    for (let place = 0; place < count; place++)
      if (rows[place] !== OUTSIDE) candidates[next++] = place
    return candidates.subarray(0, next)
  }
  const { layer, first, last } = anchor.cue
  for (const code of anchor.codes) {
    const places = layer.placesOf(code)
    for (let offset = first; offset <= last; offset++) {
      for (let at = 0; at < places.length; at++) candidates[next++] = places[at] - offset
    }
  }
  return candidates.subarray(0, next)
}

/** Moves those of the first `count` places at which a test holds to the front, and counts them. */
function sift(places: Int32Array, count: number, { cue, codes, negated }: Test): number {
  const { layer, first, last } = cue
  const { codes: values, starts } = layer
  let kept = 0
  if (!starts && !negated && first === last && codes.length === 1) {
    const [code] = codes
    for (let at = 0; at < count; at++) {
      if (values[places[at] + first] === code) places[kept++] = places[at]
    }
    return kept
  }
  for (let at = 0; at < count; at++) {
    const place = places[at]
    const end = starts ? starts[place + 1] : place + last + 1
    let isFound = false
    for (let near = starts ? starts[place] : place + first; near < end; near++) {
      for (let one = 0; one < codes.length; one++) isFound ||= values[near] === codes[one]
    }
    if (isFound !== negated) places[kept++] = place
  }
  return kept
}

function withoutRepeats(sorted: Int32Array): Int32Array {
  let count = 0
  for (let at = 0; at < sorted.length; at++) {
    if (at === 0 || sorted[at] !== sorted[at - 1]) sorted[count++] = sorted[at]
  }
  return sorted.slice(0, count)
}
