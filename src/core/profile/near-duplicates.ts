// Values of a column that are probably one label, typed in several ways. docs/app.md gives the rules.
import { groupBy, MISSING, type Column } from '../../sdk'
import { valueCounts } from '../data/column'
import type { ValueCount } from './duplicates'

/** A column with more is one of words, among which Essen and essen are two. */
const MOST_LABELS = 500
/** Shorter labels may be sounds or codes, in which a capital means something. */
const TELLING_LETTERS = 3
/** Yes and no, or the genders, but no inventory of sounds. */
const FEW_LABELS = 4
/** A spelling with this many rows, and a fifth as many as the usual one, is no slip. */
const HABIT = 10

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g

/** The spellings of each label that has several, the usual one first. */
export function nearDuplicates(column: Column): ValueCount[][] {
  const { type, values, codes } = column
  if (type !== 'text' || values.length > 2 * MOST_LABELS) return []
  const keyOf = (value: string): string => caseless(tidy(value))
  if (new Set(values.map(keyOf)).size === values.length) return []
  const counts = valueCounts(column)
  const spellings = values
    .map((value, code) => ({ value, count: counts[code] }))
    .filter(({ value, count }) => value !== MISSING && count > 0)
    .sort(usualFirst)
  const labels = groupedBy(spellings, keyOf)
  if (labels.length > MOST_LABELS || 2 * labels.length > codes.length + 1) return []

  const isCaseFree = caseTest(labels)
  return labels
    .flatMap((label) => (isCaseFree(label) ? [label] : groupedBy(label, tidy)))
    .filter((label) => label.length > 1)
}

function usualFirst(a: ValueCount, b: ValueCount): number {
  const capitals = ({ value }: ValueCount): number => value.match(/\p{Lu}/gu)?.length ?? 0
  return b.count - a.count || a.value.length - b.value.length || capitals(a) - capitals(b)
}

function groupedBy(all: readonly ValueCount[], keyOf: (value: string) => string): ValueCount[][] {
  return [...groupBy(all, ({ value }) => keyOf(value)).values()]
}

/** Without what cannot be seen, and the stop of an abbreviation. Any other sign may mean something. */
function tidy(value: string): string {
  const spaced = value.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim()
  if (!spaced.endsWith('.')) return spaced
  return spaced.replace(/(?<=\p{L}\p{M}*)\.$/u, '')
}

/** A capital inside a word, as in SAMPA's bIt, is never a slip. */
function caseless(value: string): string {
  const small = value.toLowerCase()
  return small !== value && hasInnerCapital(value) ? value : small
}

function hasInnerCapital(value: string): boolean {
  return /\p{Ll}\p{Lu}/u.test(value)
}

/** Tells whether a label's case says nothing, by the habits of its whole column. */
function caseTest(labels: readonly ValueCount[][]): (label: ValueCount[]) => boolean {
  const casesOf = (label: ValueCount[]): ValueCount[] =>
    groupedBy(label, tidy).map((same) => ({ ...same[0], value: tidy(same[0].value) }))
  const steady = labels.filter((label) => casesOf(label).length === 1).map(([{ value }]) => value)
  const isCommon = (test: (value: string) => boolean, share: number): boolean =>
    steady.filter(test).length >= Math.max(2, share * steady.length)
  const isTranscription = isCommon(hasInnerCapital, 0.05)
  const hasBothCases =
    isCommon((value) => /^\p{Lu}/u.test(value), 0.1) &&
    isCommon((value) => /^\p{Ll}/u.test(value), 0.1)
  if (isTranscription || hasBothCases) return () => false

  // Two annotators, or two files, differ in many labels at once.
  const isGeneral = 3 * (labels.length - steady.length) >= labels.length
  const isTelling = ([{ value }]: ValueCount[]): boolean =>
    (value.match(/\p{L}/gu)?.length ?? 0) >= TELLING_LETTERS
  const doubled = labels.filter((label) => isTelling(label) && casesOf(label).length > 1)
  return (label) => {
    const [usual, next] = casesOf(label)
    if (!next) return false
    const isSlip = 5 * next.count <= usual.count
    if (isTelling(label) || doubled.length > 1) return isSlip || next.count < HABIT || isGeneral
    return isSlip && next.count < HABIT && labels.length <= FEW_LABELS
  }
}
