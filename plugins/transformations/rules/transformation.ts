import type { Rule } from '../../../src/sdk'
import { OUTSIDE } from './layer'
import type { Cue, Text } from './text'

/** Holds where one of the cue's places has one of the codes or, if negated, where none has. */
export interface Test {
  readonly cue: Cue
  readonly codes: readonly number[]
  readonly negated: boolean
}

/** A rule in the codes of one text. The tag that it changes is among its tests. */
export interface Transformation {
  readonly tests: readonly Test[]
  readonly to: number
}

const OWN_TAG = 'the tag'

export function ownTag({ tags }: Text): Cue {
  return { subject: OWN_TAG, layer: tags, first: 0, last: 0 }
}

/** A rule that is switched off becomes one that holds nowhere. */
export function bind({ from, outcome, conditions, off }: Rule, text: Text): Transformation {
  const test = (cue: Cue, values: readonly string[], negated = false): Test => ({
    cue,
    codes: values.flatMap((value) => cue.layer.codeOf(value) ?? []),
    negated,
  })
  const tests = conditions.map((condition) => {
    const cue = text.cue(condition.subject)
    if ('oneOf' in condition) return test(cue, condition.oneOf)
    if ('noneOf' in condition) return test(cue, condition.noneOf, true)
    throw new Error(`a rule compares ${cue.subject} with a number. Give it values instead.`)
  })
  if (from !== undefined) tests.unshift(test(ownTag(text), [from]))
  const to = text.tags.codeOf(outcome)
  if (to === undefined) throw new Error(`a rule gives "${outcome}", which is no tag of this model.`)
  return { tests: off ? [test(ownTag(text), [])] : tests, to }
}

/** A learned rule in words. Each of its tests has one code. */
export function unbind({ tests, to }: Transformation, { tags }: Text): Rule {
  const conditions = tests.map(({ cue: { subject, layer }, codes: [code] }) => ({
    subject,
    oneOf: [layer.nameOf(code)],
  }))
  const outcome = tags.values[to]
  return conditions[0].subject === OWN_TAG
    ? { from: conditions[0].oneOf[0], outcome, conditions: conditions.slice(1) }
    : { outcome, conditions }
}

/** The places whose tag the rule would change, in order. */
export function sitesOf(rule: Transformation, text: Text): Int32Array {
  const sites: number[] = []
  const anchor = anchorOf(rule)
  if (!anchor) {
    for (let place = 0; place < text.rows.length; place++) {
      if (changes(rule, text, place)) sites.push(place)
    }
    return Int32Array.from(sites)
  }
  const { layer, first, last } = anchor.cue
  for (const code of anchor.codes) {
    const places = layer.placesOf(code)
    for (let at = 0; at < places.length; at++) {
      for (let place = places[at] - last; place <= places[at] - first; place++) {
        if (changes(rule, text, place)) sites.push(place)
      }
    }
  }
  return new Int32Array(sites).sort().filter((place, at, all) => at === 0 || place !== all[at - 1])
}

/** Finds all sites before it changes any, so that a rule never feeds or bleeds itself. */
export function apply(rule: Transformation, text: Text): Int32Array {
  const sites = sitesOf(rule, text)
  for (const place of sites) text.tags.set(place, rule.to)
  return sites
}

/** How many places `sitesOf` would try. */
export function effortOf(rule: Transformation, text: Text): number {
  const anchor = anchorOf(rule)
  return anchor ? candidatesOf(anchor) : text.rows.length
}

/** The test that holds in fewest places, of those whose places are indexed. */
function anchorOf({ tests }: Transformation): Test | undefined {
  let anchor: Test | undefined
  for (const test of tests) {
    if (test.negated || test.codes.includes(OUTSIDE)) continue
    if (!anchor || candidatesOf(test) < candidatesOf(anchor)) anchor = test
  }
  return anchor
}

function candidatesOf({ cue: { layer, first, last }, codes }: Test): number {
  return codes.reduce((sum, code) => sum + layer.placesOf(code).length, 0) * (last - first + 1)
}

function changes({ tests, to }: Transformation, { tags, limits }: Text, place: number): boolean {
  const tag = tags.codes[place]
  if (tag === OUTSIDE || tag === to) return false
  for (let at = 0; at < tests.length; at++) {
    if (finds(tests[at], place) === tests[at].negated) return false
  }
  return limits === undefined || limits.permit(place, to)
}

function finds({ cue: { layer, first, last }, codes }: Test, place: number): boolean {
  const { starts } = layer
  const end = starts ? starts[place + 1] : place + last + 1
  for (let at = starts ? starts[place] : place + first; at < end; at++) {
    for (let one = 0; one < codes.length; one++) if (layer.codes[at] === codes[one]) return true
  }
  return false
}
