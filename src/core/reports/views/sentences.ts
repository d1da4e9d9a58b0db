// Rules and conditions in words, for the screen, the readable text and the SVG alike.
import {
  commaFor,
  memberText,
  MISSING,
  type Cell,
  type Condition,
  type Rule,
  type RuleListView,
} from '../../../sdk'
import { showP } from '../../statistics/figure'
import { readable, whole } from '../../wording'

/** Kindred's own words, with the user's values and classes set apart. */
export type Phrase = readonly (string | { readonly value: string; readonly isMember?: true })[]

export const BOUND_WORDS = { above: 'above', atLeast: 'at least', atMost: 'at most' } as const

export function conditionPhrase(condition: Condition, mostValues = Infinity): Phrase {
  const { subject } = condition
  const { members, naturalClass, denial: not } = setOf(condition) ?? {}
  if (members && naturalClass)
    return [`${subject} is ${not}${naturalClass} {`, ...values(members, ', ', mostValues), '}']
  if ('oneOf' in condition)
    return [`${subject} is `, ...values(condition.oneOf, ' or ', mostValues)]
  if ('noneOf' in condition) {
    if (condition.noneOf.length === 0) return [`${subject} is anything`]
    const denial = condition.noneOf.length === 1 ? 'not' : 'neither'
    return [`${subject} is ${denial} `, ...values(condition.noneOf, ' nor ', mostValues)]
  }
  const { atLeast, atMost } = condition
  if (atLeast !== undefined && atLeast === atMost) return [`${subject} is ${bound(atLeast)}`]
  return [`${subject} is ${boundsOf(condition, BOUND_WORDS).join(' and ')}`]
}

/** The values that a condition names, unless it sets bounds. */
export function setOf(
  condition: Condition,
): { members: readonly string[]; naturalClass?: string; denial: '' | 'not ' } | undefined {
  if ('oneOf' in condition)
    return { members: condition.oneOf, naturalClass: condition.naturalClass, denial: '' }
  if (!('noneOf' in condition)) return undefined
  return { members: condition.noneOf, naturalClass: condition.naturalClass, denial: 'not ' }
}

type Bound = keyof typeof BOUND_WORDS

/** Each bound of a condition on a number, after its word or sign. */
export function boundsOf(
  condition: Readonly<Partial<Record<Bound, number>>>,
  signs: Readonly<Record<Bound, string>>,
): string[] {
  return Object.entries(signs).flatMap(([key, sign]) => {
    const limit = condition[key as Bound]
    return limit === undefined ? [] : `${sign} ${bound(limit)}`
  })
}

/** Values in braces, as `setText` writes them. */
export function setPhrase(all: readonly string[], most = Infinity): Phrase {
  const first = all.slice(0, most)
  const members = first.map((value): Phrase => [{ value, isMember: true }])
  if (all.length === 1) return members[0]
  const more = all.length > most ? ` and ${whole(all.length - most)} more` : ''
  return ['{', ...joined(members, commaFor(first)), `${more}}`]
}

export function conditionsPhrase(conditions: readonly Condition[]): Phrase {
  return joined(
    conditions.map((condition) => conditionPhrase(condition)),
    ' and ',
  )
}

export function rulePhrase(rule: Rule, wording: RuleListView['wording']): Phrase {
  const conditions = conditionsPhrase(rule.conditions)
  const outcome = { value: rule.outcome }
  const isBare = conditions.length === 0
  if (wording === 'if-then')
    return isBare ? ['always ', outcome] : ['if ', ...conditions, ', then ', outcome]
  const from = rule.from === undefined ? 'any tag' : { value: rule.from }
  return [from, ' becomes ', outcome, ...(isBare ? [] : [' when ', ...conditions])]
}

export function plainPhrase(phrase: Phrase): string {
  const textOf = (part: Phrase[number]): string => {
    if (typeof part === 'string') return part
    return part.isMember ? memberText(part.value) : plainValue(part.value)
  }
  return phrase.map(textOf).join('')
}

/** A value is quoted where it could be taken for part of the sentence. */
export function plainValue(value: string): string {
  if (value === MISSING) return 'missing'
  return /\s|^(missing|anything|and|n?or|not|neither)$/.test(value) ? JSON.stringify(value) : value
}

export function plainCell(cell: Cell): string {
  if (typeof cell === 'number')
    return isPlain(cell) && !Number.isInteger(cell)
      ? cell.toFixed(decimalsOf(cell))
      : readable(cell)
  if (typeof cell === 'string') return cell
  return 'p' in cell ? showP(cell.p) : cell.marked
}

/** Writes each column's numbers with as many decimals as any of them needs, so that they line up. */
export function figureWriter(
  rows: readonly (readonly Cell[])[],
): (cell: Cell, column: number) => string {
  const decimals: number[] = []
  for (const row of rows) {
    row.forEach((cell, column) => {
      if (typeof cell === 'number' && !Number.isInteger(cell))
        decimals[column] = Math.max(decimals[column] ?? 0, decimalsOf(cell))
    })
  }
  return (cell, column) =>
    typeof cell === 'number' && decimals[column] && isPlain(cell)
      ? cell.toFixed(decimals[column])
      : plainCell(cell)
}

/** "Instances 12, Errors 1". */
export function plainFigures(columns: readonly string[], figures: readonly Cell[] = []): string {
  return figures
    .map((cell, at) => plainCell(cell) && `${columns[at]} ${plainCell(cell)}`)
    .filter((figure) => figure !== '')
    .join(', ')
}

function decimalsOf(number: number): number {
  return /\.(\d*?)0*$/.exec(number.toFixed(4))?.[1].length ?? 0
}

/** Whether four decimals do it justice. */
function isPlain(number: number): boolean {
  return number === 0 || (Number.isFinite(number) && Math.abs(number) >= 0.001)
}

function values(all: readonly string[], between: string, most: number): Phrase {
  const more = all.length > most ? [[`${whole(all.length - most)} more`]] : []
  return joined([...all.slice(0, most).map((value) => [{ value }]), ...more], between)
}

export function joined(phrases: readonly Phrase[], between: string): Phrase {
  return phrases.flatMap((phrase, at) => (at === 0 ? phrase : [between, ...phrase]))
}

/** Fifteen digits keep a time in milliseconds whole, and hide the error in 0.30000000000000004. */
function bound(limit: number): string {
  return String(Number.isInteger(limit) ? limit : Number(limit.toPrecision(15)))
}
