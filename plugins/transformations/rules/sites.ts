import { OUTSIDE } from './layer'
import type { Text } from './text'
import type { Test, Transformation } from './transformation'

/** The places that are tried at a time, in working space that every search shares. */
const stretch = new Int32Array(2048)

/** The places whose tag the rule would change, in order. */
export function sitesOf(rule: Transformation, text: Text): Int32Array {
  const found: number[] = []
  for (const sites of sitesInStretches(rule, text))
    for (let at = 0; at < sites.length; at++) found.push(sites[at])
  return withoutRepeats(new Int32Array(found).sort())
}

/** The same places a few at a time, in any order and perhaps twice. Each lot lasts until the next. */
export function* sitesInStretches(rule: Transformation, text: Text): Generator<Int32Array> {
  const [anchor, ...others] = byRarity(rule, text)
  // The index may be out of date, so the anchor is tested too: last, when few places are left.
  const tests = anchor ? [...others, anchor] : []
  for (let count of candidatesOf(anchor, text)) {
    for (const test of tests) count = sift(stretch, count, test)
    count = changeable(stretch, count, rule.to, text)
    if (count > 0) yield stretch.subarray(0, count)
  }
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

/** Fills `stretch` again and again with the places where a test may hold, and gives their number. */
function* candidatesOf(anchor: Test | undefined, text: Text): Generator<number> {
  const { rows } = text
  if (!anchor || reachOf(anchor, text) === rows.length) {
    for (let start = 0; start < rows.length; start += stretch.length) yield tokensFrom(start, rows)
    return
  }
  const { layer, first, last } = anchor.cue
  for (const code of anchor.codes) {
    const places = layer.placesOf(code)
    for (let offset = first; offset <= last; offset++) {
      for (let start = 0; start < places.length; start += stretch.length)
        yield placesFrom(start, places, offset)
    }
  }
}

function tokensFrom(start: number, rows: Int32Array): number {
  const end = Math.min(rows.length, start + stretch.length)
  let count = 0
  for (let place = start; place < end; place++)
    if (rows[place] !== OUTSIDE) stretch[count++] = place
  return count
}

function placesFrom(start: number, places: Int32Array, offset: number): number {
  const into = stretch
  const count = Math.min(places.length - start, into.length)
  for (let at = 0; at < count; at++) into[at] = places[start + at] - offset
  return count
}

/** As `sift`, for the places that can be given a tag. */
function changeable(places: Int32Array, count: number, to: number, { tags, limits }: Text): number {
  let kept = 0
  for (let at = 0; at < count; at++) {
    const tag = tags.codes[places[at]]
    if (tag === OUTSIDE || tag === to || (limits && !limits.permit(places[at], to))) continue
    places[kept++] = places[at]
  }
  return kept
}

/** Moves those of the first `count` places at which a test holds to the front, and counts them. */
function sift(places: Int32Array, count: number, { cue, codes, negated }: Test): number {
  const { layer, first, last } = cue
  const { codes: values, starts } = layer
  let kept = 0
  if (!starts && !negated && first === last && codes.length === 1) {
    const [code] = codes
    // Without a branch, so that the processor fetches many values at once.
    for (let at = 0; at < count; at++) {
      const place = places[at]
      places[kept] = place
      kept += +(values[place + first] === code)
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
