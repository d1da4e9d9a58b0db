// Minimal generalisation. Comparing rules two at a time, until nothing new comes, gives just the
// contexts that are the narrowest to hold some set of words. Those are listed here directly, by
// going outwards from the change, so that no pair of words is ever compared.
import { groupBy } from '../../../src/sdk'
import { EDGE, numberOf, type Coded } from '../alphabet'
import type { NaturalClass, NaturalClasses } from '../natural-classes'
import type { Spend } from './budget'

/** What a rule asks of one side of its change, read outwards. Anything may follow. */
export interface Side {
  /** These very segments, of which the last may be the word's edge. */
  readonly segments: Coded
  /** Then one segment of this class. */
  readonly natural?: NaturalClass
  /** And then the word's edge. */
  readonly isLast?: boolean
}

/** A place in a word at which a change could be made. */
export interface Site {
  readonly pair: number
  /** What stands to each side, read outwards, with the edge. */
  readonly left: Coded
  readonly right: Coded
  /** The changes that give the pair's form when they are made here. */
  readonly rightChanges: number[]
}

const AT_EDGE: Side = { segments: EDGE }

export type Direction = 'left' | 'right'

/** The sites at which the change gives the right form, and all at which it can be made. */
export interface Coverage {
  readonly hits: readonly Site[]
  readonly scope: readonly Site[]
}

export function siteIn(word: Coded, at: number, length: number, pair = -1): Site {
  const left = [...word.slice(0, at)].reverse().join('') + EDGE
  return { pair, left, right: word.slice(at + length) + EDGE, rightChanges: [] }
}

export function coverageOf(change: number, sites: readonly Site[]): Coverage {
  return { hits: sites.filter(({ rightChanges }) => rightChanges.includes(change)), scope: sites }
}

export function fits(side: Side, found: Coded, classes: NaturalClasses): boolean {
  return found.startsWith(side.segments) && fitsClass(side, found, classes)
}

function fitsClass(side: Side, found: Coded, classes: NaturalClasses): boolean {
  const { segments, natural, isLast } = side
  if (!natural) return true
  const beyond = found.length - segments.length - 1
  return (
    (isLast ? beyond === 1 : beyond > 0) && classes.has(natural, numberOf(found, segments.length))
  )
}

/** Whether `wide` holds everything that `narrow` does. */
export function includes(wide: Side, narrow: Side, classes: NaturalClasses): boolean {
  const { length } = wide.segments
  if (!narrow.segments.startsWith(wide.segments)) return false
  if (!wide.natural) return true
  if (narrow.segments.length === length) {
    const { bundle } = wide.natural
    const isWithin = narrow.natural !== undefined && (narrow.natural.bundle & bundle) === bundle
    return isWithin && (!wide.isLast || narrow.isLast === true)
  }
  return (
    narrow.segments[length] !== EDGE &&
    classes.has(wide.natural, numberOf(narrow.segments, length)) &&
    (!wide.isLast || narrow.segments[length + 1] === EDGE)
  )
}

/** Calls `found` once for each minimal generalisation of the hits of two or more words. */
export function generalise(
  all: Coverage,
  classes: NaturalClasses,
  spend: Spend,
  found: (left: Side, right: Side, scope: readonly Site[]) => void,
): void {
  if (all.scope.every(({ right }) => right === EDGE))
    return eachSide(all, 'left', classes, spend, (left, { scope }) => found(left, AT_EDGE, scope))
  eachSide(all, 'left', classes, spend, (left, ofLeft) =>
    eachSide(ofLeft, 'right', classes, spend, (right, { hits, scope }) => {
      // Fewer hits may share more on the left, and are then found under that.
      if (
        hits.length === ofLeft.hits.length ||
        keyOfSide(left) === keyOfSide(narrowest(hits, 'left', classes))
      )
        found(left, right, scope)
    }),
  )
}

function eachSide(
  { hits, scope }: Coverage,
  direction: Direction,
  classes: NaturalClasses,
  spend: Spend,
  found: (side: Side, coverage: Coverage) => void,
): void {
  if (!areOfSeveralWords(hits)) return
  spend(scope.length)
  const segments = sharedBy(hits, direction)
  const { length } = segments
  const within = scope.filter((site) => site[direction].startsWith(segments))
  if (segments.endsWith(EDGE)) return found({ segments }, { hits, scope: within })

  const [hitsByNext, scopeByNext] = [hits, within].map((sites) => byNext(sites, direction, length))
  if (hitsByNext.has(EDGE)) found({ segments }, { hits, scope: within })
  const endsThere = (site: Site): boolean => site[direction].length === length + 2
  for (const isLast of [false, true]) {
    const nexts = [...hitsByNext].filter(
      ([next, sites]) => next !== EDGE && (!isLast || sites.some(endsThere)),
    )
    for (const natural of classes.among(nexts.map(([next]) => next).join(''))) {
      spend(within.length)
      const side = { segments, natural, isLast }
      const fitting = (site: Site): boolean => fitsClass(side, site[direction], classes)
      const own = hits.filter(fitting)
      if (areOfSeveralWords(own) && (isLast || !own.every(endsThere)))
        found(side, { hits: own, scope: within.filter(fitting) })
    }
  }
  for (const [next, own] of hitsByNext)
    eachSide({ hits: own, scope: scopeByNext.get(next) ?? [] }, direction, classes, spend, found)
}

/** Sites are in the order of their pairs. */
function areOfSeveralWords(sites: readonly Site[]): boolean {
  return sites.length > 1 && sites[0].pair !== sites[sites.length - 1].pair
}

function sharedBy(sites: readonly Site[], direction: Direction): Coded {
  let shared = sites[0][direction]
  for (const site of sites) while (!site[direction].startsWith(shared)) shared = shared.slice(0, -1)
  return shared
}

function byNext(sites: readonly Site[], direction: Direction, at: number): Map<Coded, Site[]> {
  return groupBy(sites, (site) => site[direction][at])
}

/** The segments that all share, and then the class of the first that differ. */
function narrowest(sites: readonly Site[], direction: Direction, classes: NaturalClasses): Side {
  const segments = sharedBy(sites, direction)
  const { length } = segments
  if (sites.some((site) => site[direction].length <= length + 1)) return { segments }
  let natural = classes.around(sites[0][direction][length])
  for (const site of sites) natural = classes.widen(natural, numberOf(site[direction], length))
  return { segments, natural, isLast: sites.every((site) => site[direction].length === length + 2) }
}

export function keyOfSide({ segments, natural, isLast }: Side): string {
  return natural ? `${segments} ${natural.id}${isLast ? EDGE : ''}` : segments
}
